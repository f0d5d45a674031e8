package liege.editor.refactor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.editor.document.AttributeTypes;
import liege.editor.document.LayeredFile;
import liege.editor.document.Mention;
import liege.editor.document.MentionText;
import liege.editor.document.NamedThing;
import liege.editor.document.RulesWord;
import liege.editor.document.YamlWord;
import liege.model.Accents;
import liege.model.IdPattern;
import liege.model.Module;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;

/** Lists what is spelt like a thing's id, outside comments and prose. {@link Mentions} finds which of it means the thing. */
public final class MentionScan {
    private static final Set<NamedThing.Sort> QUOTED = Set.of(
            NamedThing.Sort.SEAT,
            NamedThing.Sort.WORD,
            NamedThing.Sort.PLACE,
            NamedThing.Sort.TRACK,
            NamedThing.Sort.REGION,
            NamedThing.Sort.TERRAIN,
            NamedThing.Sort.CONNECTION,
            NamedThing.Sort.KIND,
            NamedThing.Sort.FACE,
            NamedThing.Sort.RESULT_TABLE,
            NamedThing.Sort.DECK);
    /** Outside the free table's files these are named in few ways, or in none. */
    private static final Set<NamedThing.Sort> TABLE_ONLY = Set.of(
            NamedThing.Sort.MAP,
            NamedThing.Sort.ROSTER,
            NamedThing.Sort.TRAIT,
            NamedThing.Sort.STATE,
            NamedThing.Sort.PAGE,
            NamedThing.Sort.DICE,
            NamedThing.Sort.CHART);

    private static final Set<NamedThing.Sort> ON_THE_TABLE =
            Set.of(NamedThing.Sort.SEAT, NamedThing.Sort.PLACE, NamedThing.Sort.KIND);
    private static final Set<String> ACTIONS = Set.of("steps", "do", "offered", "not-offered");

    private static final Pattern DECLARING = Pattern.compile("(var|setting|attribute)\\s+(\\w+)\\.");

    private final NamedThing thing;
    private final String snake;
    private final Set<String> prose;
    private final List<NamedThing> namesakes;

    MentionScan(NamedThing thing, Module module) {
        this.thing = thing;
        snake = thing.id().replace('-', '_');
        prose = YamlWord.proseKeys(module);
        namesakes = NamedThing.all(module).stream()
                .filter(other -> other.id().equals(thing.id()))
                .toList();
    }

    /** The other things with its id. */
    List<NamedThing> namesakes() {
        return namesakes.stream().filter(other -> !other.rivals(thing)).toList();
    }

    List<Mention> in(MentionText file) {
        List<Mention> found = new ArrayList<>();
        if (file.file().endsWith(".rules")) {
            rules(file, RulesWord.all(file.text()), found);
        } else if (Stream.of(thing.id(), snake).anyMatch(Accents.composed(file.text())::contains)) {
            YamlWord.all(file.file(), file.text()).forEach(word -> yaml(file, word, found));
        }
        return found;
    }

    private void yaml(MentionText file, YamlWord word, List<Mention> found) {
        boolean manifest = file.file().endsWith(ModuleFiles.MANIFEST);
        if (LayeredFile.isTableFile(file.file())) {
            new TableMentions(thing, file).in(word).forEach(found::add);
            return;
        } else if (TableMentions.isPlaceOf(thing, word.text()) && (word.isKey() || !prose.contains(word.under()))) {
            Mention whole = file.whole(word, false, null);
            found.add(file.use(whole.start(), whole.start() + whole.written().lastIndexOf('.'), false));
            return;
        } else if (word.keys().contains("setup") && word.under().equals(word.isKey() ? "states" : "label")) {
            if (word.isKey()
                    && thing.sort() == NamedThing.Sort.STATE
                    && word.text().equals(thing.id())) {
                found.add(file.whole(word, false, word.removal(file.text()).orElse(null)));
            }
            return;
        } else if (thing.sort() == NamedThing.Sort.FACE
                && word.isKey()
                && word.under().equals("faces")) {
            if (word.text().equals(thing.id())) {
                found.add(file.whole(word, true, null));
            }
            return;
        } else if (thing.sort() == NamedThing.Sort.MAP
                && !word.isKey()
                && word.keys().equals(List.of("maps"))) {
            if (word.text().equals(thing.id())) {
                found.add(file.whole(word, false, word.removal(file.text()).orElse(null)));
            }
            return;
        } else if (TABLE_ONLY.contains(thing.sort())) {
            return;
        } else if (isExample(file.file()) && QUOTED.contains(thing.sort())) {
            example(file, word, found);
            return;
        } else if (word.isInRulesFolder() && isOnlyALabel(word)) {
            if (word.isKey() && thing.isInRules() && word.keys().equals(thing.path())) {
                found.add(file.whole(word, true, null));
            }
            return;
        } else if (word.isForRules() && !word.isKey() && word.text().matches("(?s)=.*|.*\\{.*")) {
            List<RulesWord> formula = word.formula(file.text());
            rules(file, formula, found);
            for (MatchResult hole : formula.isEmpty()
                    ? RulesWord.holes(
                            file.text(), word.scalar().start(), word.scalar().end())
                    : List.<MatchResult>of()) {
                rules(file, RulesWord.between(file.text(), hole.start(), hole.end()), found);
            }
            return;
        }
        boolean block =
                word.scalar().style() == Node.Style.LITERAL || word.scalar().style() == Node.Style.FOLDED;
        if (!word.text().equals(thing.id()) || block) {
            inside(file, word, found);
            return;
        }
        List<String> path = word.isKey()
                ? word.keys()
                : Stream.concat(word.keys().stream(), Stream.of(word.text())).toList();
        Optional<NamedThing> defined = namesakes.stream()
                .filter(other -> other.path().equals(path)
                        && LayeredFile.ownFile(other.source())
                                .equals(LayeredFile.ownFile(word.scalar().source())))
                .findFirst();
        if (defined.isPresent()) {
            if (defined.get().rivals(thing)) {
                found.add(file.whole(word, true, null));
            }
        } else if (word.isKey() ? keyMayName(word) : valueMayName(file, word, manifest)) {
            boolean value = thing.sort() == NamedThing.Sort.ATTRIBUTE
                    && !word.keys().contains("when")
                    && !word.keys().contains("unless");
            found.add(file.whole(word, false, value ? word.removal(file.text()).orElse(null) : null));
        }
    }

    /** The id of a table, an event or a variable, or a table's heading, cell or result. */
    private static boolean isOnlyALabel(YamlWord word) {
        List<String> keys = word.keys();
        return (word.isKey() && keys.size() <= 2)
                || (!keys.isEmpty() && keys.get(0).equals("tables") && !keys.contains("do"));
    }

    static boolean isExample(String file) {
        return LayeredFile.ownFile(Source.of(file)).startsWith("examples/");
    }

    /**
     * An example also names things within its actions, and in the likes of {@code red.hand} and {@code a>b}. The check
     * does not read examples, so of several namesakes a seat, a place or a piece is taken to be the one meant.
     */
    private void example(MentionText file, YamlWord word, List<Mention> found) {
        boolean outranked = !ON_THE_TABLE.contains(thing.sort())
                && namesakes().stream().anyMatch(other -> ON_THE_TABLE.contains(other.sort()));
        boolean action = !word.isKey() && ACTIONS.contains(word.under());
        if (outranked
                || !word.text().contains(thing.id())
                || (!action && (word.text().contains(" ") || (!word.isKey() && prose.contains(word.under()))))) {
            return;
        }
        List<MatchResult> parts = IdPattern.WORD
                .matcher(file.text())
                .region(word.scalar().start(), word.scalar().end())
                .results()
                .toList();
        for (int i = 0; i < parts.size(); i++) {
            // An action is a seat, a verb and the arguments.
            boolean fits = !action || i > 1 || (i == 0 && thing.sort() == NamedThing.Sort.SEAT);
            if (fits && parts.get(i).group().equals(thing.id())) {
                found.add(file.use(parts.get(i).start(), parts.get(i).end(), false));
            }
        }
    }

    private boolean keyMayName(YamlWord key) {
        return switch (thing.sort()) {
            case LIST, LAYOUT, SCENARIO, FACE, RESULT_TABLE, EVENT -> false;
            case VARIABLE -> key.under().equals("variables");
            case RULES -> key.under().equals("packs");
            default -> key.path().size() > 1 && !Set.of("faces", "styles").contains(key.under());
        };
    }

    private boolean valueMayName(MentionText file, YamlWord value, boolean manifest) {
        List<String> keys = value.keys();
        if (keys.isEmpty() || prose.contains(value.under()) || thing.sort() == NamedThing.Sort.ATTRIBUTE) {
            return false;
        } else if (thing.isInRules()) {
            return thing.sort() == NamedThing.Sort.VARIABLE
                    ? Set.of("variable", "set", "add").contains(value.under())
                    : thing.sort() == NamedThing.Sort.RESULT_TABLE && value.isForRules();
        } else if (manifest && Set.of("id", "base", "version", "languages").contains(keys.get(0))) {
            return false;
        }
        boolean listed = value.path().get(value.path().size() - 1) instanceof Integer;
        if (manifest && listed && keys.size() > 1 && !value.under().equals("default")) {
            // A type's own words are not ids, unless an option hands them to a pack.
            return switch (keys.get(0)) {
                case "attributes" -> false;
                case "options" ->
                    Pattern.compile("option:\\s*" + Pattern.quote(keys.get(1)) + "\\s*(}|$)", Pattern.MULTILINE)
                            .matcher(file.text())
                            .find();
                default -> true;
            };
        }
        return true;
    }

    /** An attribute in braces, a list after "list of", the end of a range, or a pack before its variable. */
    private void inside(MentionText file, YamlWord word, List<Mention> found) {
        String id = Pattern.quote(thing.id());
        String pattern = switch (thing.sort()) {
            case ATTRIBUTE -> "\\{(?:\\w+ )?(" + id + ")}";
            case LIST -> word.keys().contains("attributes") ? "^[\"']?list of +(" + id + ")[\"']?$" : "";
            case PLACE ->
                word.text().contains(" ") ? "" : "((?<![\\w-])" + id + "(?=\\.\\.)|(?<=\\.\\.)" + id + "(?![\\w-]))";
            case RULES -> word.isKey() && word.under().equals("variables") ? "^[\"']?(" + id + ")\\." : "";
            default -> "";
        };
        if (!pattern.isEmpty() && word.text().contains(thing.id())) {
            Pattern.compile(pattern)
                    .matcher(file.text())
                    .region(word.scalar().start(), word.scalar().end())
                    .results()
                    .forEach(match -> found.add(file.use(match.start(1), match.end(1), false)));
        }
    }

    private void rules(MentionText file, List<RulesWord> words, List<Mention> found) {
        String text = file.text();
        for (RulesWord word : words) {
            if (word.sort() == RulesWord.Sort.NAME && word.text().equals(snake) && nameMayMean(text, word)) {
                found.add(file.use(word.start(), word.end(), true));
            } else if (word.sort() == RulesWord.Sort.TEXT && word.isClosed()) {
                boolean pack = before(text, word).strip().equals("needs");
                if (word.inside().equals(thing.id())
                        && (pack ? thing.sort() == NamedThing.Sort.RULES : QUOTED.contains(thing.sort()))) {
                    found.add(file.use(word.start() + 1, word.end() - 1, false));
                }
                for (MatchResult hole : RulesWord.holes(text, word.start(), word.end())) {
                    rules(file, RulesWord.between(text, hole.start(), hole.end()), found);
                }
            }
        }
    }

    private boolean nameMayMean(String text, RulesWord name) {
        String before = before(text, name);
        Matcher declaring = DECLARING.matcher(before);
        return switch (thing.sort()) {
            case OPTION -> before.endsWith("options.");
            case LIST -> !before.endsWith(".");
            case VARIABLE -> !before.endsWith("options.") && !text.startsWith("(", name.end());
            case RULES -> !before.endsWith(".") && text.startsWith(".", name.end());
            case ATTRIBUTE ->
                declaring.matches()
                        ? declaring.group(1).equals("attribute")
                                && AttributeTypes.holder(declaring.group(2)).equals(thing.scope())
                        : before.endsWith(".") && !before.endsWith("options.");
            default -> false;
        };
    }

    private static String before(String text, RulesWord word) {
        return text.substring(text.lastIndexOf('\n', word.start()) + 1, word.start());
    }

    /** The lines that still spell ids which no longer have a meaning, so that the check cannot sort them. */
    public static List<String> lines(ModuleFiles files, Set<String> ids, Set<String> prose) throws IOException {
        Map<String, String> lines = new LinkedHashMap<>();
        for (MentionText file : MentionText.all(files).values()) {
            if (LayeredFile.ownFile(Source.of(file.file())).startsWith("text/")) {
                // A translation's keys are prose.
                continue;
            }
            Matcher parts = IdPattern.WORD.matcher(file.text());
            Stream<MatchResult> found = file.file().endsWith(".rules")
                    ? RulesWord.all(file.text()).stream()
                            .filter(word -> word.sort() != RulesWord.Sort.COMMENT)
                            .flatMap(word ->
                                    parts.region(word.start(), word.end()).results())
                    : YamlWord.all(file.file(), file.text()).stream()
                            .filter(word -> (word.isKey() || !prose.contains(word.under()))
                                    && !word.keys().contains("omit"))
                            .flatMap(word -> parts.region(
                                            word.scalar().start(), word.scalar().end())
                                    .results());
            found.filter(part -> ids.contains(part.group()))
                    .map(part -> file.use(part.start(), part.end(), false))
                    .forEach(
                            use -> lines.putIfAbsent(use.file() + ":" + use.at().line(), use.describe()));
        }
        return List.copyOf(lines.values());
    }
}
