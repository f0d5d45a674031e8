package liege.lab.report;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.lab.report.Report.Link;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Text;
import liege.lab.study.PreparedPlan;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Seat;
import liege.table.Colours;
import liege.table.Translation;

/** What every report says of who played what. */
final class PlayersSection {
    static final String NEUTRAL = "#9aa0a6";

    final PreparedPlan trial;
    final ReportLanguage voice;
    final Translation words;
    private final Module module;

    PlayersSection(PreparedPlan trial, ReportLanguage voice) {
        this.trial = trial;
        this.voice = voice;
        module = trial.rules().module();
        words = Translation.of(module, voice.language());
    }

    static String hex(Color colour) {
        return String.format(Locale.ROOT, "#%06x", colour.getRGB() & 0xffffff);
    }

    String title() {
        return words.text(module.title());
    }

    String seat(int seat) {
        return words.text(module.seats().get(seat).name());
    }

    String seat(String id) {
        return seat(trial.seats().indexOf(id));
    }

    /** A white seat would not show on paper. */
    String colour(int seat) {
        Seat declared = module.seats().get(seat);
        Color colour = Colours.parse(declared.color());
        boolean pale = 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue() > 205;
        return hex(pale ? Colours.mix(colour, Color.BLACK, 0.3) : colour);
    }

    String winners(List<String> ids) {
        return ids.isEmpty() ? voice.say("Draw") : ids.stream().map(this::seat).collect(Collectors.joining(" + "));
    }

    Link link(int game) {
        return new Link(voice.say("Game {0}", game), trial, game);
    }

    /** The version, the scenario, and what was changed. */
    String subject() {
        List<String> parts = new ArrayList<>(List.of(voice.say("Version {0}", module.version())));
        if (module.scenarios().size() > 1) {
            module.scenario(trial.scenario()).map(Scenario::name).ifPresent(name -> parts.add(words.text(name)));
        }
        parts.addAll(trial.plan().changes());
        return String.join(" · ", parts);
    }

    String seed() {
        return voice.say("seed {0}", trial.plan().seed());
    }

    /** Who played, and how far to trust them; and whether the run was cut short. */
    List<Text> caution(long played, long planned) {
        List<String> bots = trial.plan().bots();
        String seated = IntStream.range(0, bots.size())
                .mapToObj(seat -> voice.say("{0} for {1}", bots.get(seat), seat(seat)))
                .collect(Collectors.joining(", "));
        String about = voice.say("Played by bots: {0}.", seated) + " "
                + voice.say(
                        "Bots are not people. Take these figures as questions for your next playtest, not as its result.")
                + (bots.contains("random")
                        ? " "
                                + voice.say(
                                        "The random bot has no plan: it tries the rules well, and says little of skilled play.")
                        : "");
        List<Text> blocks = new ArrayList<>(List.of(Text.quiet(about)));
        if (played < planned) {
            blocks.add(new Text(
                    voice.say("Stopped after {0} of {1} games.", voice.whole(played), voice.whole(planned)),
                    Style.WARNING));
        }
        return blocks;
    }
}
