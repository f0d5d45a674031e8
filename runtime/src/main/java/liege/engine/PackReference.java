package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.RulesFile;
import liege.model.Term;
import liege.rules.check.DeclaredName;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * What a module's packs and own rules offer, for forms and completion. It can be had for a module with errors. It serves
 * the editor.
 *
 * @param packs the shared ones, then the module's own; a file that replaces a shared pack stands in its place
 * @param included the shared ones that are in the game without being listed
 * @param own the rules files that are not packs in use
 * @param ids by the name of their type, such as {@code space}
 * @param lists the words of each of the module's lists
 * @param builtins the functions, and the properties after a dot
 * @param properties as {@link Vocabulary#properties} gives them
 */
public record PackReference(
        List<Pack> packs,
        List<Pack> included,
        Pack own,
        Map<String, List<String>> ids,
        Map<String, List<String>> lists,
        Set<String> builtins,
        Map<String, Type> properties) {
    private static final List<String> NAMED = List.of(
            "seat",
            "space",
            "kind",
            "region",
            "terrain",
            "direction",
            "connection",
            "deck",
            "track",
            "face",
            "table",
            "lasting");

    /**
     * A pack, or the module's own rules, whose id is empty.
     *
     * @param description the comment that opens its file
     */
    public record Pack(
            String id,
            boolean shared,
            boolean used,
            String description,
            List<RulesFile> files,
            List<DeclaredName> declared) {
        public List<DeclaredName> declared(DeclaredName.Role role) {
            return declared.stream().filter(each -> each.role() == role).toList();
        }

        /** The ids of the packs that it cannot do without. */
        public List<String> needs() {
            return declared(DeclaredName.Role.NEEDS).stream()
                    .map(DeclaredName::name)
                    .toList();
        }
    }

    public static PackReference of(Module module) {
        return of(module, null);
    }

    /** The same, but quicker where an earlier manual has read the same files against the same ids. */
    public static PackReference of(Module module, @Nullable PackReference earlier) {
        Vocabulary words = ModuleVocabulary.of(new ModuleIndex(module), Map.of());
        Map<String, List<String>> ids = new LinkedHashMap<>();
        NAMED.forEach(type -> ids.put(type, words.ids(new Type.Id(type))));
        Map<String, List<String>> lists = new LinkedHashMap<>();
        module.lists()
                .forEach((list, terms) ->
                        lists.put(list, terms.stream().map(Term::id).toList()));
        Map<List<RulesFile>, List<DeclaredName>> known = new HashMap<>();
        if (earlier != null && earlier.ids.equals(ids) && earlier.lists.equals(lists)) {
            Stream.concat(earlier.packs.stream(), earlier.included.stream())
                    .forEach(pack -> known.put(pack.files(), pack.declared()));
        }
        Function<List<RulesFile>, List<DeclaredName>> read = all -> known.computeIfAbsent(
                all,
                files -> files.stream()
                        .flatMap(file -> DeclaredName.in(file, words).stream())
                        .toList());
        List<String> used = module.packs().stream().map(PackUse::id).toList();
        Map<String, Pack> packs = new LinkedHashMap<>();
        for (String id : Packs.IDS) {
            RulesFile file =
                    new RulesFile("packs/" + id + ".rules", Packs.source(id).orElseThrow());
            packs.put(id, pack(id, true, used.contains(id), List.of(file), read));
        }
        List<RulesFile> own = new ArrayList<>();
        module.rules().stream()
                .collect(Collectors.groupingBy(PackReference::idOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((id, files) -> {
                    Pack pack = pack(id, false, used.contains(id), files, read);
                    // A file with settings is meant as a pack, even while it is switched off.
                    if (pack.used() || !pack.declared(DeclaredName.Role.SETTING).isEmpty()) {
                        packs.put(id, pack);
                    }
                    if (!pack.used()) {
                        own.addAll(files);
                    }
                });
        List<Pack> included = Stream.concat(
                        Stream.of(Packs.ENGINE),
                        Packs.withIncluded(module, Packs::source).stream().map(PackUse::id))
                .filter(id -> !used.contains(id))
                .flatMap(id -> Packs.source(id)
                        .map(text ->
                                pack(id, true, false, List.of(new RulesFile("packs/" + id + ".rules", text)), read))
                        .stream())
                .toList();
        List<DeclaredName> written = Stream.concat(
                        DeclaredName.in(module.ruleData(), words).stream(), read.apply(own).stream())
                .toList();
        return new PackReference(
                List.copyOf(packs.values()),
                included,
                new Pack("", false, true, "", List.copyOf(own), written),
                ids,
                lists,
                words.builtinNames(),
                words.properties());
    }

    /** The attributes that some shared packs declare, by pack. */
    public static Map<String, List<DeclaredName>> attributes(Module module, List<String> packs) {
        Vocabulary words = ModuleVocabulary.of(new ModuleIndex(module), Map.of());
        Map<String, List<DeclaredName>> found = new LinkedHashMap<>();
        for (String id : packs) {
            String lines = Packs.source(id)
                    .orElse("")
                    .lines()
                    .filter(line -> line.startsWith("attribute "))
                    .collect(Collectors.joining("\n"));
            found.put(id, DeclaredName.in(new RulesFile("packs/" + id + ".rules", lines), words));
        }
        return found;
    }

    public Optional<Pack> pack(String id) {
        return packs.stream().filter(pack -> pack.id().equals(id)).findFirst();
    }

    /** The packs in use, then the module's own rules. */
    public List<Pack> inUse() {
        return Stream.concat(packs.stream().filter(Pack::used), Stream.of(own)).toList();
    }

    /** The same, after the packs that come along with them. */
    public List<Pack> inGame() {
        return Stream.concat(included.stream(), inUse().stream()).toList();
    }

    /** All declarations of one sort in the game's packs and the module's own rules. */
    public List<DeclaredName> declared(DeclaredName.Role role) {
        return inGame().stream().flatMap(pack -> pack.declared(role).stream()).toList();
    }

    /** The effects that YAML can name. Of two with one name, the module's own stands. */
    public List<DeclaredName> effects() {
        Map<String, DeclaredName> byName = new LinkedHashMap<>();
        Stream.concat(DeclaredName.variableEffects().stream(), declared(DeclaredName.Role.EFFECT).stream())
                .forEach(effect -> byName.put(effect.id(), effect));
        return List.copyOf(byName.values());
    }

    /** The ids or words that a value of this type may be; empty if they cannot be listed. */
    public List<String> choices(Type type) {
        if (type instanceof Type.Id id) {
            return ids.getOrDefault(id.name(), List.of());
        }
        return type instanceof Type.Word word && word.closed() ? word.words() : List.of();
    }

    static String opening(RulesFile file) {
        return file.text()
                .lines()
                .takeWhile(line -> line.startsWith("#"))
                .map(line -> line.substring(1).strip())
                .collect(Collectors.joining(" "));
    }

    private static String idOf(RulesFile file) {
        return file.path().replaceFirst("^.*/", "").replaceFirst("\\.rules$", "");
    }

    private static Pack pack(
            String id,
            boolean shared,
            boolean used,
            List<RulesFile> files,
            Function<List<RulesFile>, List<DeclaredName>> read) {
        String opening = files.isEmpty() ? "" : opening(files.get(0));
        return new Pack(id, shared, used, opening, List.copyOf(files), read.apply(files));
    }
}
