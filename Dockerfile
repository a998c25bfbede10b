FROM python:3.13-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY domain domain
COPY migrations migrations
COPY service service
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres]"
RUN useradd --uid 10001 kataribe && install --directory --owner kataribe --mode 700 /data

USER 10001
WORKDIR /data
VOLUME /data
ENV KATARIBE_HOST=0.0.0.0 KATARIBE_PORT=8000 KATARIBE_DATABASE=sqlite:////data/kataribe.db
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, sys, httpx; sys.exit(httpx.get('http://127.0.0.1:' + os.environ['KATARIBE_PORT'] + '/health', trust_env=False).is_error)"]
CMD ["kataribe", "serve"]
