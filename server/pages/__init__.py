"""The pages and their forms. `app.py` lists each `blueprint`, and `access.guard` runs before all of them."""
