// The page has no `<base href>`, which would turn Swagger UI's deep links into addresses of the front page.
const url = new URL("../openapi.yaml", document.currentScript.src).href;

// Without `validatorUrl`, Swagger UI would send the document's address to an outside validator.
SwaggerUIBundle({ url, dom_id: "#api", validatorUrl: "none", deepLinking: true });
