package liege.editor.text;

import static liege.editor.widget.EditorWords.say;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.editor.document.AttributeTypes;
import liege.editor.document.NamedThing;
import liege.editor.document.RulesWord;
import liege.editor.form.Completions.Hints;
import liege.editor.manifest.PackForms;
import liege.engine.PackReference;
import liege.model.Attribute;
import liege.model.GameOption;
import liege.model.Module;
import liege.model.ValueType;
import liege.rules.check.DeclaredName;

/** What could be typed at a place in a rules file: the module's ids in quotes, properties after a dot, and names. */
final class RulesHints {
    private static final List<String> CONSTANTS =
            List.of("seats", "spaces", "kinds", "regions", "decks", "directions", "supply", "options");
    private static final Pattern NAME = Pattern.compile("(?:([\\p{L}\\p{N}_]*+)(\\.))?([\\p{L}\\p{N}_]*+)$");
    private static final int MOST = 200;

    private final Module module;
    private final PackReference manual;
    private final Map<String, String> offered = new LinkedHashMap<>();

    private RulesHints(Module module, PackReference manual) {
        this.module = module;
        this.manual = manual;
    }

    /** The hints after the given text, which is the file up to the caret. */
    static Hints after(String text, String file, Module module, PackReference manual) {
        RulesHints hints = new RulesHints(module, manual);
        String line = text.substring(text.lastIndexOf('\n') + 1);
        List<RulesWord> words = RulesWord.all(line);
        RulesWord last = words.isEmpty() ? null : words.get(words.size() - 1);
        if (last != null && last.sort() == RulesWord.Sort.COMMENT) {
            return new Hints("", List.of(), false);
        }
        if (last != null
                && last.sort() == RulesWord.Sort.TEXT
                && !last.isClosed()
                && last.text().lastIndexOf('{') <= last.text().lastIndexOf('}')) {
            if (line.startsWith("needs")) {
                manual.packs().forEach(pack -> hints.offer(pack.id(), pack.description()));
            } else {
                hints.ids();
            }
            return hints.matching(last.text().substring(1), !line.strip().matches("(log|refuse|choose)\\b.*"));
        }
        Matcher name = NAME.matcher(line.substring(Math.max(0, line.length() - MOST)));
        if (!name.find()) {
            return new Hints("", List.of(), false);
        } else if (name.group(2) != null) {
            hints.members(name.group(1));
        } else if (line.matches("on +\\S*")) {
            manual.declared(DeclaredName.Role.HOOK)
                    .forEach(hook -> hints.offer(PackForms.signature(hook) + ":", hook.description()));
        } else {
            hints.names(text.substring(0, text.length() - name.group(3).length()), file);
        }
        return hints.matching(
                name.group(3), name.group(2) != null && !name.group(1).matches("\\d+"));
    }

    private void offer(String text, String note) {
        offered.putIfAbsent(text, note);
    }

    private void ids() {
        Map<String, String> titles = new HashMap<>();
        NamedThing.all(module).stream()
                .filter(thing -> thing.sort() != NamedThing.Sort.ATTRIBUTE && thing.sort() != NamedThing.Sort.OPTION)
                .forEach(thing -> titles.putIfAbsent(thing.id(), thing.title()));
        module.lists()
                .values()
                .forEach(terms -> terms.forEach(term -> offer(term.id(), titles.getOrDefault(term.id(), ""))));
        manual.ids().forEach((type, ids) -> ids.forEach(id -> offer(id, titles.getOrDefault(id, type))));
        Stream.concat(
                        module.attributes().stream().map(Attribute::type),
                        module.options().stream().map(GameOption::type))
                .filter(ValueType.Choice.class::isInstance)
                .forEach(type -> ((ValueType.Choice) type).words().forEach(word -> offer(word, "")));
    }

    private void members(String holder) {
        if (holder.equals("options")) {
            module.options().forEach(option -> offer(snake(option.id()), option.name()));
            return;
        }
        Optional<PackReference.Pack> pack =
                manual.pack(holder.replace('_', '-')).filter(PackReference.Pack::used);
        pack.stream()
                .flatMap(each -> each.declared().stream())
                .filter(each -> each.holder() == null
                        && (each.role() == DeclaredName.Role.SETTING || each.role() == DeclaredName.Role.VAR))
                .forEach(each -> offer(each.name(), each.description()));
        module.attributes()
                .forEach(attribute -> offer(
                        snake(attribute.id()),
                        attribute.description().isEmpty()
                                ? AttributeTypes.subject(NamedThing.key(attribute.subject()))
                                : attribute.description()));
        manual.inGame().stream()
                .flatMap(each -> each.declared().stream())
                .filter(each -> each.holder() != null && !each.name().startsWith("_"))
                .forEach(each -> offer(each.name(), each.description()));
        manual.builtins().stream().filter(name -> name.startsWith(".")).forEach(name -> offer(name.substring(1), ""));
    }

    private void names(String above, String file) {
        for (PackReference.Pack pack : manual.inGame()) {
            boolean here = pack.files().stream().anyMatch(each -> each.path().equals(file));
            for (DeclaredName each : pack.declared()) {
                boolean callable = each.role() == DeclaredName.Role.DEF
                        || each.role() == DeclaredName.Role.EFFECT
                        || each.role() == DeclaredName.Role.HOOK;
                boolean value = here
                        && each.holder() == null
                        && each.role() != DeclaredName.Role.NEEDS
                        && each.role() != DeclaredName.Role.ON;
                if (value || (callable && !each.name().startsWith("_"))) {
                    offer(each.name(), (callable ? PackForms.signature(each) + "  " : "") + each.description());
                }
            }
            if (!pack.id().isEmpty()) {
                offer(snake(pack.id()), pack.description());
            }
        }
        manual.builtins().stream().filter(name -> !name.startsWith(".")).forEach(name -> offer(name, say("built in")));
        CONSTANTS.forEach(name -> offer(name, say("built in")));
        module.lists().keySet().forEach(list -> offer(snake(list), say("list")));
        Stream.concat(RulesTokens.KEYWORDS.stream(), RulesTokens.DECLARING.stream())
                .forEach(word -> offer(word, ""));
        // The locals are among the names since the last line at the margin.
        int start = Pattern.compile("(?m)^\\p{L}")
                .matcher(above)
                .results()
                .mapToInt(line -> line.start())
                .max()
                .orElse(0);
        RulesWord.between(above, start, above.length()).stream()
                .filter(word -> word.sort() == RulesWord.Sort.NAME && !above.startsWith(".", word.start() - 1))
                .forEach(word -> offer(word.text(), ""));
    }

    private Hints matching(String typed, boolean eager) {
        return Hints.among(offered, typed, eager && typed.isEmpty());
    }

    private static String snake(String id) {
        return id.replace('-', '_');
    }
}
