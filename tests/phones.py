"""A phone without a browser."""

import html
import re


class Phone:
    """A browser with no JavaScript and no cookies."""

    def __init__(self, app, code):
        self.client, self.home = app.test_client(use_cookies=False), f"/t/{code}"
        self.open()

    def open(self, end=""):
        self.text = self.client.get(self.home + end).text
        return self

    @property
    def form(self):
        return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.text))

    @property
    def taps(self):
        return re.findall(r'name="tap" value="([^"]+)"(?! disabled)', self.text)

    @property
    def says(self):
        screen = re.search(r'<form id="screen".*</form>', self.text, re.S)[0]
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", screen)).split())

    def button(self, value):
        return re.search(rf'<button[^>]* name="tap" value="{value}"[^>]*>', self.text)[0]

    def tap(self, value, form=None, **fields):
        response = self.client.post(
            self.home, data={**(form or self.form), "tap": value, **fields}, follow_redirects=True
        )
        self.text = response.text
        return response.status_code

    def press(self, value):
        """Press a button that is on the screen, and say yes if it asks first."""
        if asks := re.search(r'formaction="([^"?]+)', self.button(value)):
            self.text = self.client.get(asks[1], query_string={**self.form, "tap": value}).text
        assert value in self.taps
        return self.tap(value)

    def follow(self, words):
        self.text = self.client.get(re.search(rf'href="([^"]+)"[^>]*>{words}', self.text)[1]).text
        return self
