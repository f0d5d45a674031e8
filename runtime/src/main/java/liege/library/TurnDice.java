package liege.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.engine.RecordedDecision;
import liege.engine.Seed;
import liege.load.UserFolders;
import liege.yaml.SafeWrite;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.jspecify.annotations.Nullable;

/**
 * Chance in a game by file. A turn's key comes from a fresh value in the file received and a secret that the mover
 * committed to before, so neither side can choose it, and nobody knows it until that turn. A copy's secrets all derive
 * from one key among the user's files, so no save holds one.
 */
public record TurnDice(Path keyFile) {
    /** What the key of a turn has to come from. */
    private record Terms(TurnSeal committed, TurnSeal received) {
        boolean isOpenedBy(String secret) {
            return DigestUtils.sha256Hex(secret).equals(committed.commitment());
        }

        Seed key(String secret) {
            return Seed.parse(DigestUtils.sha256Hex(secret + " " + received.fresh()));
        }
    }

    public static TurnDice in(UserFolders home) {
        return new TurnDice(home.data().resolve("by-file.key"));
    }

    /** Null if these seats have committed to nothing here yet, so that their turn takes fresh randomness, on trust. */
    public @Nullable Seed keyOfTurn(Game game, List<String> own, List<TurnSeal> seals) throws IOException {
        Terms terms = terms(seals, own);
        String secret = opening(game, terms);
        return terms == null || secret.isEmpty() ? null : terms.key(secret);
    }

    /** The chain as it is sent. A file that only brings comments adds to it only if it is a copy's first. */
    List<TurnSeal> sealed(Game game, List<String> own, List<TurnSeal> seals) throws IOException {
        if (game.repeats() || (end(seals) == game.length() && seals.stream().anyMatch(seal -> seal.isFromAny(own)))) {
            return seals;
        }
        String fresh = Seed.random().hex();
        String commitment = DigestUtils.sha256Hex(secret(game, game.length(), fresh));
        TurnSeal seal = new TurnSeal(game.length(), own, opening(game, terms(seals, own)), commitment, fresh);
        return Stream.concat(seals.stream(), Stream.of(seal)).toList();
    }

    /**
     * Checks the chance of a turn's new decisions.
     *
     * @param known the chain as the receiving copy has it
     * @param shared how many of the decisions that copy has
     */
    void check(TurnFile turn, List<String> own, List<TurnSeal> known, int shared) throws TurnMismatch, IOException {
        List<TurnSeal> seals = turn.seals();
        List<RecordedDecision> history = turn.game().history();
        int common = 0;
        while (common < Math.min(known.size(), seals.size())
                && known.get(common).equals(seals.get(common))) {
            common++;
        }
        // A first file without decisions may have crossed this one in the post.
        boolean crossed = common > 0
                && end(known) == known.get(common - 1).after()
                && known.subList(common, known.size()).stream().noneMatch(seal -> seal.isFromAny(turn.from()));
        if ((common < known.size() && !crossed) || (!seals.isEmpty() && end(seals) != history.size())) {
            throw new TurnMismatch(TurnMismatch.Cause.UNCHECKED, shared);
        }
        for (int next = common; next < seals.size(); next++) {
            TurnSeal seal = seals.get(next);
            List<TurnSeal> earlier = seals.subList(0, next);
            int from = Math.max(shared, end(earlier));
            if (!follows(seal, earlier, history.size())
                    || (seal.isFromAny(own)
                            && opening(turn.game(), new Terms(seal, seal)).isEmpty())
                    || (next > 0
                            && from < seal.after()
                            && !covers(seal, earlier, history.subList(from, seal.after())))) {
                throw new TurnMismatch(TurnMismatch.Cause.UNCHECKED, Math.min(from, history.size() - 1));
            }
        }
    }

    /** A copy that changed its seats could pass for another, and so give itself a fresh value. */
    private static boolean follows(TurnSeal seal, List<TurnSeal> earlier, int length) {
        TurnSeal same = latest(earlier, each -> each.isFromAny(seal.from()));
        return !seal.from().isEmpty()
                && seal.after() >= end(earlier)
                && seal.after() <= length
                && (same == null || same.from().equals(seal.from()));
    }

    private static boolean covers(TurnSeal seal, List<TurnSeal> earlier, List<RecordedDecision> decisions) {
        Terms terms = terms(earlier, seal.from());
        String key = terms == null ? "" : terms.key(seal.secret()).hex();
        return (terms == null || terms.isOpenedBy(seal.secret()))
                && decisions.stream()
                        .allMatch(each -> seal.from().contains(each.decision().seat())
                                && (terms == null || each.chance().equals(key)));
    }

    private static @Nullable Terms terms(List<TurnSeal> seals, List<String> mover) {
        TurnSeal received = latest(seals, seal -> !seal.isFromAny(mover));
        TurnSeal committed = received == null
                ? null
                : latest(seals.subList(0, seals.lastIndexOf(received)), seal -> seal.isFromAny(mover));
        return received == null || committed == null ? null : new Terms(committed, received);
    }

    private static @Nullable TurnSeal latest(List<TurnSeal> seals, Predicate<TurnSeal> wanted) {
        for (int i = seals.size() - 1; i >= 0; i--) {
            if (wanted.test(seals.get(i))) {
                return seals.get(i);
            }
        }
        return null;
    }

    private static int end(List<TurnSeal> seals) {
        return seals.isEmpty() ? 0 : seals.get(seals.size() - 1).after();
    }

    /** The secret that was committed to, or an empty text unless that was done with this user's key. */
    private String opening(Game game, @Nullable Terms terms) throws IOException {
        if (terms == null) {
            return "";
        }
        String secret =
                secret(game, terms.committed().after(), terms.committed().fresh());
        return terms.isOpenedBy(secret) ? secret : "";
    }

    private String secret(Game game, int after, String fresh) throws IOException {
        if (!Files.exists(keyFile) || Files.size(keyFile) == 0) {
            Files.createDirectories(
                    Objects.requireNonNull(keyFile.toAbsolutePath().getParent()));
            SafeWrite.file(
                    SafeWrite.createPrivately(keyFile), Seed.random().hex().getBytes(StandardCharsets.UTF_8));
        }
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, Files.readAllBytes(keyFile))
                .hmacHex(game.id() + " " + after + " " + fresh);
    }
}
