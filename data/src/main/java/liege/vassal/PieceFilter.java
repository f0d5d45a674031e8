package liege.vassal;

import java.util.List;
import java.util.Map;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;
import liege.vassal.formula.Untranslatable;

/**
 * The pieces that a global key command is for.
 *
 * @param sender what the names between dollar signs mean
 * @param target its "fast match" by location and by property
 * @param attachments the names of the sender's
 */
record PieceFilter(Scope sender, String filter, String target, List<String> attachments) {
    private static final Map<String, String> SIGNS = Map.of(
            "NOT_EQUALS",
            "!=",
            "GREATER",
            ">",
            "GREATER_EQUALS",
            ">=",
            "LESS",
            "<",
            "LESS_EQUALS",
            "<=",
            "MATCH",
            "=~",
            "NOT_MATCH",
            "!~");

    PieceFilter(Scope sender, String filter, String target) {
        this(sender, filter, target, List.of());
    }

    /** The same, as a piece sends it. */
    PieceFilter of(VassalPiece piece) {
        return new PieceFilter(
                sender,
                filter,
                target,
                piece.uses.stream()
                        .filter(use -> use.is("attach"))
                        .map(use -> use.text(1))
                        .distinct()
                        .toList());
    }

    /** All that match now. */
    Formula matches() {
        return sender.matching(pool(), fast().and(Expressions.filter(filter, sender.others())));
    }

    /**
     * The effect that gives them a command. What depends on the sender is settled first, as the command may change the sender.
     * The rest is asked of each piece in its turn.
     */
    Object command(String id, Formula also, Formula perDeck, boolean quietly, List<Object> first) {
        Formula test = Expressions.filter(filter, sender.others());
        boolean settled = filter.contains("$");
        Formula among = sender.matching(pool(), also.and(fast()).and(settled ? test : Formula.TRUE));
        return Feature.effect(
                "command-all",
                new YamlWriter()
                        .put("id", id)
                        .put("among", among.equals(Expressions.ALL) ? "" : among.written())
                        .put("where", settled ? "" : Feature.when(test))
                        .put("per-deck", perDeck.written(), -1)
                        .put("first", first)
                        .put("quietly", quietly, false));
    }

    private EncodedList fields() {
        return EncodedList.of(target, '|');
    }

    private String place() {
        return fields().flag(1) ? fields().text(2) : "";
    }

    private Formula pool() {
        Formula piece = Formula.name(Sort.OTHER, "piece");
        return switch (place()) {
            case "CURSTACK" -> Formula.call(Sort.OTHER, "stack_of", piece);
            case "CURMAT" -> Formula.call(Sort.OTHER, "mat_group", piece);

            case "CURATTACH" ->
                Formula.call(
                        Sort.OTHER,
                        "picked_by",
                        Formula.call(
                                Sort.OTHER,
                                "attached_under",
                                piece,
                                Formula.list(
                                        fields().text(14).isBlank() && !attachments.isEmpty()
                                                ? attachments.stream()
                                                        .map(Formula::text)
                                                        .toList()
                                                : List.of(field(14).asText()))),
                        field(15).asText());
            default -> Expressions.ALL;
        };
    }

    private Formula field(int number) {
        return Expressions.format(fields().text(number), sender);
    }

    /** One that is left empty asks nothing. */
    private Formula has(String property, int field) {
        return fields().text(field).isBlank()
                ? Formula.TRUE
                : sender.others().get(property).is(field(field));
    }

    private Formula shares(String property) {
        return sender.others().get(property).is(sender.get(property));
    }

    private Formula fast() {
        Formula where = switch (place()) {
            case "", "CURSTACK", "CURMAT", "CURATTACH" -> Formula.TRUE;
            case "CURMAP" -> shares("CurrentMap");
            case "CURZONE" -> shares("CurrentMap").and(shares("CurrentZone"));
            case "CURLOC" -> shares("CurrentMap").and(shares("LocationName"));
            case "MAP" -> has("CurrentMap", 3);
            case "ZONE" -> has("CurrentMap", 3).and(has("CurrentZone", 5));
            case "LOCATION" -> has("CurrentMap", 3).and(has("LocationName", 6));
            case "XY" ->
                has("CurrentMap", 3)
                        .and(has("CurrentBoard", 4))
                        .and(has("CurrentX", 7))
                        .and(has("CurrentY", 8));
            case "DECK" -> sender.others().get("DeckName").is(field(9));
            default -> throw new Untranslatable("it looks for pieces in a way that Liege does not know");
        };
        return !fields().flag(10) || fields().text(11).isBlank()
                ? where
                : Expressions.compared(
                                sender.others().plain().apply(field(11)),
                                SIGNS.getOrDefault(fields().text(13), "="),
                                field(12))
                        .and(where);
    }
}
