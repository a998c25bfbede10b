<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for id, updated_at in stories.items() %}
<url><loc>{{ site }}/stories/{{ id }}</loc><lastmod>{{ updated_at }}</lastmod></url>
{% endfor %}
</urlset>
