"""What pages and the API share: access, input, languages, errors, polling and downloads."""
