"""The web server: routes, sockets and the guards in front of them."""
