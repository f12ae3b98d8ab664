package fogline.connectors.http.call;

import fogline.connectors.http.client.Target;
import fogline.engine.endpoint.Secrets;
import java.util.Optional;

/**
 * The request that a {@code call} makes of each record.
 *
 * @param secrets what variables have filled in, which no message may repeat
 */
record RequestTemplate(
        Target target,
        String method,
        UrlTemplate url,
        HeaderTemplates headers,
        Optional<BodyTemplate> body,
        Secrets secrets) {}
