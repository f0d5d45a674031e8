package liege.vassal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedValues;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;
import liege.yaml.YamlEditor;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress from a {@code .vsav} or a {@code .vlog}, as a scenario of the module that was imported.
 *
 * @param files the module with that scenario, and with any kinds and boards that only the save has
 * @param notes those for everybody, with the end of a log's reports
 * @param skipped what was left out of the save, beyond what the module's own report lists
 */
public record ImportedGame(
        ModuleFiles files, String scenario, String notes, List<Note> secrets, List<ImportReport.Skipped> skipped) {
    private static final String ENTRY = "liege/game";
    private static final int LONGEST_NOTES = 4_500;

    /** A seat's own notes, or with a title a sealed one. */
    public record Note(String seat, @Nullable String title, String text, boolean hidden) {}

    public static ImportedGame read(Path file, ModuleFiles module) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + ": there is no such file");
        }
        return VassalImport.blaming(file, () -> {
            String layer = ImportSource.layer(module);
            ModuleArchive source = ImportSource.open(module, layer);
            Conversion plain = new Conversion(source, "", share -> {});
            try (ModuleArchive save = ModuleArchive.open(file)) {
                String meant = EncodedValues.name(BuildFile.data(save, "name"));
                if (save.find("savedGame").isEmpty()) {
                    throw new IOException("it is not a saved game or a log");
                } else if (!meant.isEmpty() && !meant.equals(plain.title)) {
                    throw new IOException("it is a game of \"" + meant + "\", and not of \"" + plain.title + "\"");
                } else if (Files.size(file) > Limits.FILE_BYTES) {
                    throw new IOException("it is over the limit of " + Limits.FILE_BYTES / Limits.MEGABYTE + " MB");
                }
            }
            ModuleArchive saved = ModuleArchive.of(Map.of(ENTRY, limit -> Files.readAllBytes(file)));
            String name = EncodedValues.name(EncodedValues.stem(String.valueOf(file.getFileName())), "Game");
            return of(
                    new Conversion(source.plus(saved, List.of(setUp(name + " (from VASSAL)"))), "", share -> {}),
                    plain,
                    module,
                    layer);
        });
    }

    private static BuildElement setUp(String name) {
        BuildElement addition = new BuildElement("VASSAL.build.module.ExtensionElement", Map.of(), null);
        addition.children()
                .add(new BuildElement(
                        "VASSAL.build.module.PredefinedSetup",
                        Map.of("name", name, "file", ENTRY, SavedGame.IN_PROGRESS, "true"),
                        null));
        return addition;
    }

    private static ImportedGame of(Conversion game, Conversion plain, ModuleFiles module, String layer)
            throws IOException {
        SavedGame save =
                game.saves.values().stream().reduce((earlier, later) -> later).orElseThrow();
        ImportAccount own = new ImportAccount();
        List<Note> secrets = new ArrayList<>();
        for (SavedGame.Secret secret : save.secrets()) {
            game.seats
                    .of(save.sides().getOrDefault(secret.player(), ""))
                    .ifPresentOrElse(
                            seat -> secrets.add(new Note(
                                    seat,
                                    secret.title(),
                                    EncodedValues.cut(secret.text(), LONGEST_NOTES),
                                    secret.hidden())),
                            () -> own.skip(
                                    "private note",
                                    "its writer has no side in the save",
                                    Objects.toString(secret.title(), "Private notes")));
        }
        ModuleFiles files = changed(game, plain, module, layer, own);
        Set<String> known = places(plain.ledger).collect(Collectors.toSet());
        game.ledger
                .skipped()
                .forEach(each -> each.places()
                        .forEach((why, places) -> places.stream()
                                .filter(place -> !known.contains(each.what() + place))
                                .forEach(place -> own.skip(each.what(), why, place))));
        String chat = String.join("\n", save.chat());
        String notes = Stream.of(
                        EncodedValues.cut(
                                String.join("\n\n", save.notes().values()).strip(), LONGEST_NOTES / 2),
                        chat.substring(
                                chat.length() <= LONGEST_NOTES / 2
                                        ? 0
                                        : chat.indexOf('\n', chat.length() - LONGEST_NOTES / 2) + 1))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return new ImportedGame(
                files,
                game.scenarios.get(game.scenarios.size() - 1),
                EncodedValues.cut(notes, LONGEST_NOTES),
                secrets,
                own.skipped());
    }

    private static Stream<String> places(ImportAccount ledger) {
        return ledger.skipped().stream()
                .flatMap(each ->
                        each.places().values().stream().flatMap(List::stream).map(place -> each.what() + place));
    }

    /** The module, with each file that the save makes any difference to. */
    private static ModuleFiles changed(
            Conversion game, Conversion plain, ModuleFiles module, String layer, ImportAccount own) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        Set<String> gone = new HashSet<>();
        for (String path : Stream.concat(game.texts.keySet().stream(), plain.texts.keySet().stream())
                .distinct()
                .toList()) {
            String text = game.texts.get(path);
            String was = plain.texts.get(path);
            Optional<String> there = ImportSource.find(module, layer, path);
            if (path.equals(ModuleFiles.MANIFEST) || Objects.equals(text, was)) {
                continue;
            } else if (there.isPresent()
                    && !TextFile.decode(module.read(there.get())).text().equals(was)) {
                own.skip(
                        "changes to a file",
                        "the save needs that file written anew, so this game has it as it was imported",
                        path);
            }
            if (text == null) {
                there.ifPresent(gone::add);
            } else {
                files.put(there.orElse(layer + path), text.getBytes(StandardCharsets.UTF_8));
            }
        }
        Object attributes = attributes(game);
        if (attributes instanceof Map<?, ?> subjects && !attributes.equals(attributes(plain))) {
            YamlEditor manifest = new YamlEditor(
                    TextFile.decode(module.read(layer + ModuleFiles.MANIFEST)).text());
            subjects.forEach((subject, types) ->
                    ((Map<?, ?>) types).forEach((id, type) -> manifest.set(List.of("attributes", subject, id), type)));
            files.put(layer + ModuleFiles.MANIFEST, manifest.text().getBytes(StandardCharsets.UTF_8));
        }
        return module.only(path -> !gone.contains(path)).with(files);
    }

    private static @Nullable Object attributes(Conversion conversion) {
        return new YamlEditor(conversion.texts.getOrDefault(ModuleFiles.MANIFEST, "")).get(List.of("attributes"));
    }
}
