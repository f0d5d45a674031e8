package liege.web.club;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.Properties;

/**
 * The keeper's mail server. Mail to any but this machine is encrypted, and its certificate checked.
 *
 * @param server {@code smtp://USER@HOST:PORT} for STARTTLS, or {@code smtps://}
 * @param from the address that notes come from
 */
public record Smtp(URI server, String from, String password) {
    private static final String PATIENCE_MILLIS = "15000";
    private static final int LONGEST_ADDRESS = 254;

    public static Smtp of(String server, String from, String password) throws IOException {
        URI uri;
        try {
            // A user's name is often an address, with an @ of its own.
            uri = new URI(server.strip().replaceAll("@(?=.*@)", "%40"));
        } catch (URISyntaxException e) {
            uri = null;
        }
        if (uri == null
                || uri.getHost() == null
                || !String.valueOf(uri.getScheme()).matches("smtps?")) {
            throw new IOException("a mail server is written smtp://USER@HOST:PORT, or smtps://USER@HOST:PORT");
        } else if (String.valueOf(uri.getRawUserInfo()).contains(":")) {
            throw new IOException("the mail server's password goes in a file, and not in its address");
        } else if (!isAddress(from)) {
            throw new IOException("mail needs an address to come from, such as liege@example.org");
        }
        return new Smtp(uri, from, password);
    }

    /** One plain address, with no name, group or route. */
    static boolean isAddress(String text) {
        try {
            return text.length() <= LONGEST_ADDRESS
                    && text.matches("[\\w.+'=-]+@[\\w.-]+")
                    && new InternetAddress(text, true).getAddress().equals(text);
        } catch (AddressException e) {
            return false;
        }
    }

    /** Sends plain text, and waits until the server has taken it. */
    void send(String to, String subject, String text, Map<String, String> headers) throws IOException {
        try {
            MimeMessage message = new MimeMessage(Session.getInstance(properties()));
            message.setFrom(new InternetAddress(from, "Liege"));
            message.setRecipient(Message.RecipientType.TO, new InternetAddress(to, true));
            message.setSubject(subject, "UTF-8");
            message.setText(text, "UTF-8");
            message.setHeader("Auto-Submitted", "auto-generated");
            for (Map.Entry<String, String> header : headers.entrySet()) {
                message.setHeader(header.getKey(), header.getValue());
            }
            if (server.getUserInfo() == null) {
                Transport.send(message);
            } else {
                Transport.send(message, server.getUserInfo(), password);
            }
        } catch (MessagingException e) {
            throw new IOException("mail cannot be sent through " + server.getHost() + ": " + e.getMessage(), e);
        }
    }

    private Properties properties() {
        boolean wrapped = server.getScheme().equals("smtps");
        boolean local = server.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]");
        Properties all = new Properties();
        all.setProperty("mail.from", from);
        all.setProperty("mail.smtp.host", server.getHost());
        all.setProperty(
                "mail.smtp.port", "" + (server.getPort() > 0 ? server.getPort() : wrapped ? 465 : local ? 25 : 587));
        all.setProperty("mail.smtp.ssl.enable", "" + wrapped);
        all.setProperty("mail.smtp.starttls.enable", "" + !(wrapped || local));
        all.setProperty("mail.smtp.starttls.required", "" + !(wrapped || local));
        all.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        all.setProperty("mail.smtp.localhost", from.substring(from.indexOf('@') + 1));
        all.setProperty("mail.smtp.connectiontimeout", PATIENCE_MILLIS);
        all.setProperty("mail.smtp.timeout", PATIENCE_MILLIS);
        return all;
    }

    /** Without the password. */
    @Override
    public String toString() {
        return server.toString();
    }
}
