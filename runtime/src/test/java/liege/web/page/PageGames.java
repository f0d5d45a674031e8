package liege.web.page;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.host.Host;
import liege.host.HostSettings;
import liege.load.Loaded;
import liege.load.Templates;
import liege.yaml.ModuleFiles;

/** Positions for the page's tests and pictures. */
public final class PageGames {
    private PageGames() {}

    public static Host host(Game game, Path folder) throws IOException {
        return Host.start(game, folder.resolve("host"), HostSettings.LOCAL, notice -> {}, new TablePages());
    }

    public static Host hostWithHints(Game game, Path folder) throws IOException {
        return Host.start(
                game, folder.resolve("host"), HostSettings.LOCAL.hinting(true), notice -> {}, new TablePages());
    }

    public static Game stratego(String scenario) throws Refusal {
        return Games.sample("stratego").start(scenario, Map.of(), Seed.of(1));
    }

    /** Spain has passed, and France is to play a card, with Napoleon three steps from a Spanish force. */
    public static Game ulcera() throws IOException, Refusal {
        String position = """
                setup:
                  burgos: [fr-1, fr-2, fr-3, fr-4, napoleon]
                  benavente: [es-1, es-2, es-3]
                  lisboa: [moore]
                """;
        ModuleFiles files = ModuleFiles.open(Games.ROOT.resolve("samples/ulcera"))
                .with(Map.of("scenarios/duel.yaml", position.getBytes(StandardCharsets.UTF_8)));
        Game game = Games.rules(Loaded.from(files)).start("duel", Map.of(), Seed.of(3));
        return Games.play(game, "spain operate-without-card", "spain done");
    }

    /** West is to choose a hex to attack. */
    public static Game hexes(Path folder) throws IOException, Refusal {
        return Games.play(template("hex", folder, "scenarios/main.yaml", """
                setup:
                  "0404": {piece: infantry, owner: west}
                  "0405": {piece: cavalry, owner: west}
                  "0505": {piece: infantry, owner: east}
                  "0807": {piece: infantry, owner: east}
                """), "west end-phase");
    }

    public static Game template(String name, Path folder, String... pathsAndTexts) throws IOException, Refusal {
        Path module = folder.resolve(name);
        Templates.create(name, module);
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            Files.createDirectories(module.resolve(pathsAndTexts[i]).getParent());
            Files.writeString(module.resolve(pathsAndTexts[i]), pathsAndTexts[i + 1]);
        }
        return Games.rules(Loaded.from(module)).start(null, Map.of(), Seed.of(1));
    }
}
