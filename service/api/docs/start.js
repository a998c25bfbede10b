// Without `validatorUrl`, Swagger UI would send the document's address to an outside validator.
SwaggerUIBundle({ url: new URL("openapi.yaml", document.baseURI).href, dom_id: "#api", validatorUrl: "none", deepLinking: true });
