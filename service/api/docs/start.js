// Without `validatorUrl`, Swagger UI would send the document's address to an outside validator.
SwaggerUIBundle({ url: "/openapi.yaml", dom_id: "#api", validatorUrl: "none", deepLinking: true });
