package liege.host;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/** The secret part of each invitation. They have a file of their own, so that another process can revoke one. */
record InvitationTokens(Map<String, String> seats, String spectators) {
    static final String FILE = "invitations.json";

    private static final int BYTES = 16;

    /** Whom a token lets in; the seat is null for a spectator. */
    record Pass(String token, @Nullable String seat) {}

    static InvitationTokens read(Path dir) throws IOException {
        Path file = dir.resolve(FILE);
        try {
            InvitationTokens tokens = ProtocolJson.read(
                    ProtocolJson.parse(TextFile.decode(Files.readAllBytes(file)).text()), InvitationTokens.class);
            if (tokens.passes().allMatch(pass -> String.valueOf(pass.token()).matches(Invitation.TOKEN))) {
                return tokens;
            }
            throw new IOException("a token is not 32 hexadecimal digits");
        } catch (IOException e) {
            throw new IOException(file + " cannot be read; delete it and start the host to get new invitations", e);
        }
    }

    /** Keeps the invitations of these seats, makes those that are missing and drops the others. */
    static InvitationTokens issue(Path dir, List<String> people) throws IOException {
        return change(dir, old -> {
            Map<String, String> seats = new LinkedHashMap<>();
            people.forEach(seat -> seats.put(seat, old.seats.getOrDefault(seat, fresh())));
            return new InvitationTokens(seats, old.spectators);
        });
    }

    static InvitationTokens revoke(Path dir, @Nullable String seat) throws IOException {
        Map<String, String> known = read(dir).seats;
        if (seat != null && !known.containsKey(seat)) {
            throw new IOException(
                    "no invitation for \"" + seat + "\"; there are those of " + String.join(", ", known.keySet()));
        }
        return change(dir, old -> {
            Map<String, String> seats = new LinkedHashMap<>(old.seats);
            seats.computeIfPresent(seat, (same, token) -> fresh());
            return new InvitationTokens(seats, seat == null ? fresh() : old.spectators);
        });
    }

    /** Two changes at once must not bring a revoked token back, hence the locks. */
    private static synchronized InvitationTokens change(Path dir, UnaryOperator<InvitationTokens> how)
            throws IOException {
        try (FileChannel lock = FileChannel.open(
                dir.resolve(".invitations.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            Path file = dir.resolve(FILE);
            boolean known = Files.exists(file) && Files.size(file) > 0;
            InvitationTokens old = known ? read(dir) : new InvitationTokens(Map.of(), fresh());
            InvitationTokens now = how.apply(old);
            if (!known || !now.equals(old)) {
                HostFolder.writePrivately(file, ProtocolJson.bytes(now));
            }
            return now;
        }
    }

    private static String fresh() {
        byte[] bytes = new byte[BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private Stream<Pass> passes() {
        return Stream.concat(
                seats.entrySet().stream().map(each -> new Pass(each.getValue(), each.getKey())),
                Stream.of(new Pass(spectators, null)));
    }

    /** The time that this takes says nothing of how near a guess was. */
    Optional<Pass> admit(String token) {
        byte[] given = token.getBytes(StandardCharsets.UTF_8);
        return passes().filter(pass -> MessageDigest.isEqual(given, pass.token().getBytes(StandardCharsets.UTF_8)))
                .findFirst();
    }
}
