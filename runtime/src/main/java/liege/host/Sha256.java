package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import java.security.cert.Certificate;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;

/** The SHA-256 by which a module or a certificate is known, in hexadecimal. */
public final class Sha256 {
    static final String PATTERN = "[0-9a-f]{64}";

    private Sha256() {}

    public static String of(Path file) throws IOException {
        return Hex.encodeHexString(DigestUtils.digest(DigestUtils.getSha256Digest(), file));
    }

    /** That of its public key, which a renewed certificate may keep. */
    static String of(Certificate certificate) {
        return DigestUtils.sha256Hex(certificate.getPublicKey().getEncoded());
    }
}
