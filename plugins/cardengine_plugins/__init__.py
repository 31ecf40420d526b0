"""The bundled games. Each registers through the same hooks as a third-party package."""
