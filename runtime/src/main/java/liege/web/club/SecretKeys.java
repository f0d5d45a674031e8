package liege.web.club;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The keys in a server's links. They are spelt unlike an invitation's token, so that neither is taken for the other. */
final class SecretKeys {
    private static final int BYTES = 18;

    private SecretKeys() {}

    /** Letters and digits only, which survive mailers and chat programs. */
    static String fresh() {
        byte[] bytes = new byte[BYTES];
        new SecureRandom().nextBytes(bytes);
        return Base64.getEncoder().encodeToString(bytes).replace('+', 'x').replace('/', 'y');
    }

    /** The time that this takes says nothing of how near a guess was. */
    static boolean opens(String given, @Nullable String key) {
        return key != null
                && !key.isEmpty()
                && MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), key.getBytes(StandardCharsets.UTF_8));
    }
}
