"""Looking at PDFs as a printer and a phone's camera would."""

import pypdfium2
import zxingcpp

MM = 72 / 25.4


def texts(data):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(data)]


def pictures(data, dpi=150):
    return [page.render(scale=dpi / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(data)]


def codes(data, dpi=150):
    """Each QR code's link, with its centre in millimetres."""
    found = {}
    for picture in pictures(data, dpi):
        for code in zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode):
            start, end = code.position.top_left, code.position.bottom_right
            found[code.text] = ((start.x + end.x) / 2 * 25.4 / dpi, (start.y + end.y) / 2 * 25.4 / dpi)
    return found
