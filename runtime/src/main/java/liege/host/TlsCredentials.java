package liege.host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import liege.yaml.TextFile;

/** A certificate with its key, read from the files that certbot, OpenSSL and keytool write. */
record TlsCredentials(SSLContext context, X509Certificate certificate) {
    private static final int LARGEST_FILE = 1 << 20;
    private static final Pattern BLOCK = Pattern.compile("(?s)-----BEGIN ([A-Z0-9 ]+)-----(.*?)-----END \\1-----");
    private static final int SEQUENCE = 0x30;
    private static final int OCTETS = 4;

    static TlsCredentials read(Tls tls) throws IOException {
        byte[] bytes = bytes(tls.certificate());
        try {
            List<MatchResult> blocks = blocks(bytes);
            KeyStore.PrivateKeyEntry entry = blocks.isEmpty() ? fromStore(tls, bytes) : fromPem(tls, blocks);
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            store.setKeyEntry("host", entry.getPrivateKey(), new char[0], entry.getCertificateChain());
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(store, new char[0]);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), null, null);
            return new TlsCredentials(context, (X509Certificate) entry.getCertificate());
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException(tls.certificate() + " cannot be used as a certificate: " + e.getMessage(), e);
        }
    }

    /** No authority vouches for such a certificate, so invitations must. */
    boolean selfSigned() {
        return certificate.getSubjectX500Principal().equals(certificate.getIssuerX500Principal());
    }

    private static byte[] bytes(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file);
        } else if (!Files.isReadable(file)) {
            throw new IOException(file + " cannot be read: permission is denied");
        } else if (Files.size(file) > LARGEST_FILE) {
            throw new IOException(file + " is too large to be a certificate or a key");
        }
        return Files.readAllBytes(file);
    }

    private static List<MatchResult> blocks(byte[] bytes) {
        return BLOCK.matcher(TextFile.decode(bytes).text()).results().toList();
    }

    private static KeyStore.PrivateKeyEntry fromStore(Tls tls, byte[] bytes)
            throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        char[] password = tls.password().toCharArray();
        try {
            store.load(new ByteArrayInputStream(bytes), password);
        } catch (IOException e) {
            throw e.getCause() instanceof UnrecoverableKeyException
                    ? wrongPassword(tls.certificate(), tls, e)
                    : new IOException(tls.certificate() + " is neither a PEM nor a PKCS12 file", e);
        }
        for (String alias : Collections.list(store.aliases())) {
            if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                return (KeyStore.PrivateKeyEntry) store.getEntry(alias, new KeyStore.PasswordProtection(password));
            }
        }
        throw new IOException(tls.certificate() + " holds no private key");
    }

    private static IOException wrongPassword(Path file, Tls tls, Exception cause) {
        String password = tls.password();
        if (!password.matches("[ -~]*")) {
            return new IOException(
                    file + " has another password, or one that Java cannot use; give it one in plain ASCII", cause);
        }
        String hint = password.equals(password.strip()) ? "" : "; the one given starts or ends with a space";
        return new IOException(
                file + (password.isEmpty() ? " needs its password" : " has another password" + hint), cause);
    }

    private static KeyStore.PrivateKeyEntry fromPem(Tls tls, List<MatchResult> blocks)
            throws IOException, GeneralSecurityException {
        List<Certificate> chain = new ArrayList<>();
        for (MatchResult block : blocks) {
            if (block.group(1).equals("CERTIFICATE")) {
                chain.add(CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(der(block))));
            }
        }
        if (chain.isEmpty()) {
            throw new IOException(tls.certificate() + " holds no certificate");
        }
        Path file = Objects.requireNonNullElse(tls.key(), tls.certificate());
        MatchResult block = blocks(bytes(file)).stream()
                .filter(each -> each.group(1).endsWith("PRIVATE KEY"))
                .findFirst()
                .orElseThrow(() -> new IOException(file + " holds no private key; name the key's PEM file too"));
        if (block.group(2).contains("ENCRYPTED")) {
            throw new IOException(file + " is encrypted in OpenSSL's old way; convert it with: openssl pkcs8 -topk8");
        }
        Certificate own = chain.get(0);
        byte[] pkcs8 = switch (block.group(1)) {
            case "PRIVATE KEY" -> der(block);
            case "ENCRYPTED PRIVATE KEY" -> decrypt(der(block), file, tls);
            default -> wrap(der(block), own);
        };
        try {
            PrivateKey key = KeyFactory.getInstance(own.getPublicKey().getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
            requirePair(key, own);
            return new KeyStore.PrivateKeyEntry(key, chain.toArray(Certificate[]::new));
        } catch (GeneralSecurityException e) {
            throw new IOException(file + " does not hold the key of the first certificate in " + tls.certificate(), e);
        }
    }

    private static byte[] der(MatchResult block) {
        return Base64.getMimeDecoder().decode(block.group(2).getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] decrypt(byte[] der, Path file, Tls tls) throws IOException {
        try {
            EncryptedPrivateKeyInfo info = new EncryptedPrivateKeyInfo(der);
            // Java 17 names the scheme only in the parameters' text.
            String scheme = info.getAlgName().matches("PBES2|1\\.2\\.840\\.113549\\.1\\.5\\.13")
                    ? info.getAlgParameters().toString()
                    : info.getAlgName();
            Cipher cipher = Cipher.getInstance(scheme);
            cipher.init(
                    Cipher.DECRYPT_MODE,
                    SecretKeyFactory.getInstance(scheme)
                            .generateSecret(new PBEKeySpec(tls.password().toCharArray())),
                    info.getAlgParameters());
            return info.getKeySpec(cipher).getEncoded();
        } catch (GeneralSecurityException e) {
            throw wrongPassword(file, tls, e);
        } catch (IOException e) {
            throw new IOException(
                    file + " is encrypted in a way that Java cannot read; convert it with: openssl pkcs8 -topk8", e);
        }
    }

    /** An "RSA PRIVATE KEY" or "EC PRIVATE KEY" is PKCS8 less its algorithm, with which the public key starts. */
    private static byte[] wrap(byte[] key, Certificate certificate) {
        byte[] info = certificate.getPublicKey().getEncoded();
        int start = header(info, 0);
        int length = info[start + 1] < 0 ? info[start + 2] & 0xff : info[start + 1];
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(new byte[] {2, 1, 0});
        body.writeBytes(Arrays.copyOfRange(info, start, start + header(info, start) + length));
        body.writeBytes(tagged(OCTETS, key));
        return tagged(SEQUENCE, body.toByteArray());
    }

    /** How many bytes the tag and length of a DER value take. */
    private static int header(byte[] der, int at) {
        return der[at + 1] < 0 ? 2 + (der[at + 1] & 0x7f) : 2;
    }

    private static byte[] tagged(int tag, byte[] content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(tag);
        if (content.length > 0xff) {
            out.write(0x82);
            out.write(content.length >> 8);
        } else if (content.length > 0x7f) {
            out.write(0x81);
        }
        out.write(content.length);
        out.writeBytes(content);
        return out.toByteArray();
    }

    private static void requirePair(PrivateKey key, Certificate certificate) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        signature.update((byte) 1);
        byte[] signed = signature.sign();
        signature.initVerify(certificate.getPublicKey());
        signature.update((byte) 1);
        if (!signature.verify(signed)) {
            throw new GeneralSecurityException("the keys are not a pair");
        }
    }
}
