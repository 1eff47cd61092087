"""What the browser tests do to a phone."""

SETTLED = "document.getAnimations().every(each => each.playState === 'finished')"


def settle(page):
    """Wait until the shield against double taps has lifted."""
    while not page.evaluate(SETTLED):
        page.wait_for_timeout(40)
    page.wait_for_timeout(30)


def press(page, value):
    settle(page)
    page.tap(f'button[value="{value}"]')


def tap(page, value):
    """Press, and wait for the next screen."""
    key = page.input_value("[name=key]")
    press(page, value)
    page.wait_for_selector(f'[name=key]:not([value="{key}"])', state="attached")


def assert_fits(page):
    """No scrolling, and every target is 48 px or more."""
    size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == [360, 640], (size, page.inner_text("main"))
    sizes = page.evaluate(
        """[...document.querySelectorAll('a, button')].filter(each => !each.closest('[hidden]'))
        .map(each => Math.min(each.offsetWidth, each.offsetHeight))"""
    )
    assert min(sizes) >= 48
