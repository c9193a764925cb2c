FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir /src && rm -r /src && useradd --create-home viewer

USER viewer
WORKDIR /home/viewer
# The welcome message would ask an outside service for this machine's address.
ENV STREAMLIT_SERVER_HEADLESS=true STREAMLIT_LOGGER_HIDE_WELCOME_MESSAGE=true
EXPOSE 8501
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import http.client, os, posixpath; \
path = posixpath.join('/', os.environ.get('STREAMLIT_SERVER_BASE_URL_PATH', '').strip('/'), '_stcore/health'); \
app = http.client.HTTPConnection('127.0.0.1', 8501, timeout=5); app.request('GET', path); \
raise SystemExit(app.getresponse().status != 200)"]
CMD ["gameshow", "--address", "0.0.0.0", "--port", "8501"]
