"""The real settings, and a first script on each page that notes what goes wrong there.

WebDriver has no way to hear of a script's errors, and WebKit logs none while it is driven.
"""

from django.http import HttpResponse

from speedsite.settings import *  # noqa: F403
from speedsite.settings import MIDDLEWARE as REAL_MIDDLEWARE

MIDDLEWARE = [*REAL_MIDDLEWARE, f"{__name__}.watch"]
WATCHER = """{
  const note = (fault) => {
    localStorage.faults = `${localStorage.faults ?? ""}${location.pathname}: ${fault}\\n`;
  };
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}"""


def watch(get_response):
    def middleware(request):
        if request.path == "/watcher.js":
            return HttpResponse(WATCHER, "text/javascript")
        response = get_response(request)
        tag = b'<script src="/watcher.js"></script>'
        response.content = response.content.replace(b"<head>", b"<head>" + tag, 1)
        return response

    return middleware
