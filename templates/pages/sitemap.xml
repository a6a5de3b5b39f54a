<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for page in pages %}
  {% for own in queries.values() -%}
    <url><loc>{{ page }}{{ own }}</loc>
    {%- for language, query in queries.items() %}<xhtml:link rel="alternate" hreflang="{{ language }}" href="{{ page }}{{ query }}"/>{% endfor -%}
    </url>
  {%- endfor %}
{% endfor %}
</urlset>
