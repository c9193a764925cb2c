FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir /src && rm -r /src && useradd --create-home viewer

USER viewer
WORKDIR /home/viewer
# The welcome message would ask an outside service for this machine's address.
ENV STREAMLIT_SERVER_HEADLESS=true STREAMLIT_LOGGER_HIDE_WELCOME_MESSAGE=true
EXPOSE 8501
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/_stcore/health', timeout=5)"]
CMD ["gameshow", "--address", "0.0.0.0", "--port", "8501"]
