package liege.web.club;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;

/** Where the keeper has a game's turns announced, in the shape that Discord and Slack take. Its address is a secret. */
record Webhook(String url, String language) {
    private static final int PATIENCE_MILLIS = 10_000;

    static Webhook of(String url, String language) throws ClubRefusal {
        try {
            URI uri = new URI(url);
            if (url.matches("https?://.*") && uri.getHost() != null && uri.getPort() <= 0xffff) {
                return new Webhook(url, language);
            }
            throw new URISyntaxException("", "no web address");
        } catch (URISyntaxException e) {
            throw new ClubRefusal(400, "a webhook is a web address that starts with https://");
        }
    }

    /** The text holds strangers' names, so it is neither markup nor a mention. No redirect is followed. */
    void post(String text) throws IOException {
        ObjectNode message = ClubJson.object()
                .put("content", text.replaceAll("[\\\\*_~`|\\[\\]<>@#:]", "\\\\$0"))
                .put("text", text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
                .put("mrkdwn", false);
        message.putObject("allowed_mentions").putArray("parse");
        URI uri = URI.create(url);
        HttpURLConnection call = (HttpURLConnection) uri.toURL().openConnection();
        String cause;
        try {
            call.setInstanceFollowRedirects(false);
            call.setConnectTimeout(PATIENCE_MILLIS);
            call.setReadTimeout(PATIENCE_MILLIS);
            call.setRequestProperty("Content-Type", "application/json");
            call.setRequestProperty("User-Agent", "Liege");
            call.setDoOutput(true);
            call.getOutputStream().write(message.toString().getBytes(StandardCharsets.UTF_8));
            if (call.getResponseCode() / 100 == 2) {
                return;
            }
            cause = "HTTP " + call.getResponseCode();
        } catch (IOException e) {
            cause = e.getClass().getSimpleName();
        } finally {
            call.disconnect();
        }
        throw new IOException("the webhook at " + uri.getHost() + " failed: " + cause);
    }

    @Override
    public String toString() {
        return URI.create(url).getHost();
    }
}
