"""The front end for browsers: a shell behind a protocol of JSON, its server, and the page."""
