"""“Watch it learn”: which machines race, what the screen shows and says at each step, and where the cups stand."""
