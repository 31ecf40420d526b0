"""Changing a ruleset through a form. These run as jobs, since the ruleset is a stranger's."""
