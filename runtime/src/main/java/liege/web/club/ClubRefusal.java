package liege.web.club;

import java.util.Locale;
import liege.host.WebReply;
import liege.text.Words;

/** Why a request was not done, to be worded in its sender's language. */
final class ClubRefusal extends Exception {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ClubRefusal.class);

    private final int status;
    private final String[] values;

    /** @param status HTTP's */
    ClubRefusal(int status, String english, String... values) {
        super(english);
        this.status = status;
        this.values = values.clone();
    }

    /** With a reason that comes worded. */
    static ClubRefusal because(Exception cause) {
        return new ClubRefusal(400, "{0}", String.valueOf(cause.getMessage()));
    }

    static ClubRefusal wrongKey() {
        return new ClubRefusal(401, "this link or key is wrong, or has been replaced");
    }

    WebReply reply(String language) {
        WebReply reply = WebReply.refusal(
                status, WORDS.sayIn(Locale.forLanguageTag(language), String.valueOf(getMessage()), (Object[]) values));
        return status == 401 ? reply.with("WWW-Authenticate", "Bearer") : reply;
    }
}
