package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import liege.check.DefinedIds.Sort;
import liege.model.Attribute.Subject;
import liege.model.Audience;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Face;
import liege.model.Kind;
import liege.model.PieceKind;
import liege.model.Roster;
import liege.model.Source;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** Reads rosters and decks, and a scenario's changes to their pieces and cards. */
final class KindReader {
    /** A piece or card with what it was read from. The owners are uncertain if their list has an error. */
    record Written(Kind kind, Field field, @Nullable String layout, List<String> owners, boolean ownersCertain) {
        int copies() {
            return kind.count() * Math.max(1, owners.size());
        }
    }

    private final ReadContext context;
    private final DefinedIds names;
    private final Map<String, Written> all = new LinkedHashMap<>();
    private long total;

    KindReader(ReadContext context) {
        this.context = context;
        this.names = context.names();
    }

    Roster roster(Field file) {
        Field written = file.get("owners");
        List<String> owners = new ArrayList<>();
        for (Field item : written.items()) {
            names.resolve(Sort.SEAT, item).ifPresent(seat -> {
                if (owners.contains(seat)) {
                    context.report().error(item.valueSource(), say("{0} is listed twice", ProblemList.quote(seat)));
                } else {
                    owners.add(seat);
                }
            });
        }
        boolean certain =
                !written.isDamaged() && owners.size() == written.items().size();
        Audience seenBy = MapReader.audience(file.get("seen-by"));
        if (seenBy == Audience.OWNER && owners.isEmpty() && certain) {
            context.report()
                    .error(
                            file.get("seen-by").valueSource(),
                            say("these pieces have no owner to see them; add \"owners\""));
        }
        List<PieceKind> kinds = kinds(file, Sort.PIECE, List.copyOf(owners), certain).stream()
                .map(PieceKind.class::cast)
                .toList();
        return new Roster(
                file.id(),
                file.name(),
                List.copyOf(owners),
                seenBy,
                layout(file.get("back"), null),
                kinds,
                file.source());
    }

    Deck deck(Field file) {
        names.note(Sort.DECK, file.id(), file.source());
        Field written = file.get("owner");
        Optional<String> owner = names.resolve(Sort.SEAT, written);
        boolean certain = !written.isDamaged() && owner.isPresent() == written.isPresent();
        List<Card> cards = kinds(file, Sort.CARD, owner.stream().toList(), certain).stream()
                .map(Card.class::cast)
                .toList();
        return new Deck(
                file.id(), file.name(), owner.orElse(null), layout(file.get("back"), null), cards, file.source());
    }

    private List<Kind> kinds(Field file, Sort sort, List<String> owners, boolean certain) {
        Field section = file.get(sort.word() + "s");
        names.doubtIfDamaged(section, sort);
        String layout = layout(file.get("layout"), null);
        List<Kind> kinds = new ArrayList<>();
        for (Field field : section.children()) {
            if (names.define(sort, sort == Sort.PIECE ? Sort.CARD : Sort.PIECE, field.id(), field.source())) {
                Written written = new Written(kind(field, sort == Sort.CARD, layout), field, layout, owners, certain);
                checkTotal(total, total + written.copies(), field.source());
                total += written.copies();
                all.put(field.id(), written);
                kinds.add(written.kind());
            }
        }
        return kinds;
    }

    void checkTotal(long before, long after, Source source) {
        if (before <= Limits.PIECES && after > Limits.PIECES) {
            context.report()
                    .error(source, say("this takes the module over the limit of {0} pieces and cards", Limits.PIECES));
        }
    }

    /** How many pieces and cards the module has. */
    long total() {
        return total;
    }

    Written get(String id) {
        return Objects.requireNonNull(all.get(id));
    }

    Set<String> ids() {
        return all.keySet();
    }

    Written changed(Written old, Field change) {
        Field field = old.field().beneath(change);
        Kind kind = kind(field, old.kind() instanceof Card, old.layout());
        return new Written(kind, field, old.layout(), old.owners(), old.ownersCertain());
    }

    private Kind kind(Field field, boolean card, @Nullable String usualLayout) {
        Subject subject = card ? Subject.CARDS : Subject.PIECES;
        Map<String, Object> attributes = context.attributes().read(subject, field);
        String layout = layout(field.get("layout"), usualLayout);
        String art = context.art().resolve(field.get("art"));
        List<Face> faces = field.get("faces").children().stream()
                .map(face -> new Face(
                        face.id(),
                        layout(face.get("layout"), layout),
                        face.get("art").isPresent() ? context.art().resolve(face.get("art")) : art,
                        context.attributes().read(subject, face, attributes)))
                .toList();
        if (faces.isEmpty()) {
            faces = List.of(new Face("front", layout, art, attributes));
        }
        int count = field.get("count").integer();
        return card
                ? new Card(
                        field.id(),
                        field.name(),
                        count,
                        faces,
                        attributes,
                        RawValues.items(field.get("event")),
                        field.source())
                : new PieceKind(field.id(), field.name(), count, faces, attributes, field.source());
    }

    private @Nullable String layout(Field field, @Nullable String otherwise) {
        return names.resolve(Sort.LAYOUT, field).orElse(otherwise);
    }
}
