package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import liege.Games;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.load.Templates;
import liege.model.Problem;
import liege.model.Seat;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever is done to rules, YAML, a save or an action, the outcome is a game or a reason, and never a crash. The system
 * property {@code fuzz} multiplies the rounds, and {@code fuzz.from} is the first round's seed.
 */
class FilesFuzzTest {
    private static final int TIMES = Integer.getInteger("fuzz", 1);
    private static final int FROM = Integer.getInteger("fuzz.from", 0);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<Loaded> MODULES = new ArrayList<>();

    @TempDir
    static Path folder;

    /** Tells whether its input was accepted. */
    private interface Round {
        boolean run(Slips slips) throws IOException, Refusal;
    }

    @BeforeAll
    static void loadTheModules() throws IOException {
        for (String template : Templates.names()) {
            Templates.create(template, folder.resolve(template));
            MODULES.add(Loaded.from(folder.resolve(template)));
        }
        MODULES.add(FreeTables.load(""));
    }

    /** Each kind of crash is listed once, with its seed. Some inputs must be accepted, or only the refusals would be tried. */
    private static void fuzz(int rounds, Round round) {
        Map<String, String> crashes = new TreeMap<>();
        int accepted = 0;
        for (int seed = FROM; seed < FROM + rounds * TIMES; seed++) {
            try {
                accepted += round.run(new Slips(new Random(seed * 0x9E3779B97F4A7C15L))) ? 1 : 0;
            } catch (IOException | Refusal refused) {
                assertThat(refused.getMessage()).isNotBlank();
            } catch (RuntimeException | LinkageError | StackOverflowError crash) {
                List<String> where = Stream.of(crash.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("liege."))
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                        .limit(4)
                        .toList();
                crashes.putIfAbsent(where.toString(), "seed " + seed + ": " + crash + "\n");
            }
        }
        assertThat(crashes).isEmpty();
        assertThat(accepted).isPositive();
    }

    @Test
    void rules() {
        List<Loaded> ruled = MODULES.stream()
                .filter(each -> !each.module().packs().isEmpty())
                .toList();
        fuzz(40, slips -> {
            Loaded module = slips.any(ruled);
            Map<String, String> sources = new TreeMap<>();
            Games.rules(module).packSources().forEach((id, source) -> sources.put("rules/" + id + ".rules", source));
            sources.remove("rules/engine.rules");
            module.module().rules().forEach(file -> sources.put(file.path(), file.text()));
            String path = slips.any(List.copyOf(sources.keySet()));
            return plays(module.files(), path, sources.get(path).replaceAll("(?m)(^| )#.*", ""), slips::inWords, slips);
        });
    }

    @Test
    void yaml() {
        fuzz(60, slips -> {
            ModuleFiles files = slips.any(MODULES).files();
            String path = slips.any(files.paths().stream()
                    .filter(each -> each.endsWith(".yaml"))
                    .toList());
            return plays(files, path, new String(files.read(path), StandardCharsets.UTF_8), slips::inYaml, slips);
        });
    }

    @Test
    void tableFiles() {
        ModuleFiles files = FreeTables.load("").files();
        fuzz(
                60,
                slips -> plays(
                        files,
                        "table/table.yaml",
                        FreeTables.TABLE,
                        slips.random().nextBoolean() ? slips::inYaml : slips::inWords,
                        slips));
    }

    @Test
    void tableActions() {
        Rules rules = Games.rules(FreeTables.load(""));
        fuzz(15, slips -> {
            Game game = rules.start(null, Map.of(), Seed.of(slips.random().nextLong()));
            for (int made = 0; made < 40; made++) {
                String seat = slips.any(List.of("red", "blue"));
                String action = FreeTables.anyAction(game, seat, slips.random());
                List<View> before = Games.views(game);
                try {
                    game.apply(seat, slips.random().nextInt(3) == 0 ? action : slips.inAction(action));
                } catch (Refusal refusal) {
                    assertThat(Games.views(game)).as(refusal.reason()).isEqualTo(before);
                }
            }
            game.save(folder.resolve("table.game"));
            SaveFile.Opened opened = SaveFile.read(folder.resolve("table.game")).resume(rules);
            assertThat(opened.notice()).as(game.decisions().toString()).isNull();
            return game.length() > 0;
        });
    }

    @Test
    void saves() throws IOException, Refusal {
        Map<Rules, Map<String, byte[]>> saves = new LinkedHashMap<>();
        Path file = folder.resolve("fuzzed.game");
        Path table = Games.ROOT.resolve("runtime/src/test/resources/saves/format-2/table.game");
        saves.put(Resumed.from(table).game().rules(), SaveZip.unpack(table));
        for (Loaded module : MODULES) {
            Game game = Games.rules(module).start(null, Map.of(), Seed.of(1));
            play(game, 7, new Slips(new Random(1)));
            game.save(file);
            saves.put(game.rules(), SaveZip.unpack(file));
        }
        fuzz(80, slips -> {
            Rules rules = slips.any(List.copyOf(saves.keySet()));
            Map<String, byte[]> entries = new LinkedHashMap<>(saves.get(rules));
            String name = slips.any(
                    List.of(SaveZip.HEADER, SaveZip.DECISIONS, SaveZip.SNAPSHOT, SaveZip.SNAPSHOT, SaveZip.SNAPSHOT));
            if (name.equals(SaveZip.DECISIONS)) {
                entries.put(
                        name,
                        slips.inWords(new String(entries.get(name), StandardCharsets.UTF_8))
                                .getBytes(StandardCharsets.UTF_8));
            } else {
                JsonNode tree = JSON.readTree(entries.get(name));
                slips.inJson(tree, JSON);
                entries.put(name, JSON.writeValueAsBytes(tree));
                entries.put(SaveZip.DECISIONS, "red nothing".getBytes(StandardCharsets.UTF_8));
            }
            Game game = SaveFile.read(Files.write(file, SaveZip.pack(entries)))
                    .resume(rules)
                    .game();
            play(game, 10, slips);
            game.position();
            JSON.writeValueAsBytes(StateSnapshot.of(game.now()));
            return true;
        });
    }

    private static boolean plays(ModuleFiles files, String path, String text, UnaryOperator<String> slip, Slips slips)
            throws Refusal {
        String changed = slips.random().nextInt(3) == 0 ? slip.apply(slip.apply(text)) : slip.apply(text);
        Loaded loaded = Loaded.from(files.with(new HashMap<>(Map.of(path, changed.getBytes(StandardCharsets.UTF_8)))));
        if (loaded.rules().isEmpty()) {
            assertThat(loaded.problems()).anyMatch(Problem::isError);
            return false;
        }
        Game game = loaded.rules().get().start(null, Map.of(), Seed.of(1));
        play(game, 12, slips);
        StateSnapshot.of(game.now());
        return true;
    }

    /** Makes decisions, or on a free table any actions, looking from every side. The long run draws the table too. */
    private static void play(Game game, int decisions, Slips slips) {
        for (int made = 0; made < decisions && !game.toAct().isEmpty(); made++) {
            Games.views(game);
            String seat = slips.any(game.toAct());
            List<String> choices = game.choices(seat);
            try {
                if (!choices.isEmpty()) {
                    game.apply(seat, slips.any(choices));
                } else if (game.now().state.isFree()) {
                    game.apply(seat, FreeTables.anyAction(game, seat, slips.random()));
                }
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isNotBlank();
            }
        }
        game.module().seats().stream()
                .map(Seat::id)
                .forEach(seat -> game.sample(seat, slips.random()).view(seat));
        if (TIMES > 1 && slips.random().nextInt(8) == 0) {
            liege.table.TablePicture.of(game.module(), game.files(), game.view(null), null);
        }
    }
}
