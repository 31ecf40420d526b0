"""From a file to `Rules`: decode, parse, follow `extends`, tidy, merge, validate, build."""
