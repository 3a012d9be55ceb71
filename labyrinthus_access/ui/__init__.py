"""The interface, which is the same behind every front end. It opens no thread, file or device."""
