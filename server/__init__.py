"""The live room. Pages and the API parse their input, call the same actions, and word the result."""
