package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomSourceTest {
    @Test
    void theGeneratorIsSipHashOfItsCounter() {
        // The reference vector for the key 00..0f and the message 00..07.
        assertThat(new RandomSource(new Seed(0x0f0e0d0c0b0a0908L, 0x0706050403020100L), 0x0706050403020100L).nextLong())
                .isEqualTo(0x93f5f5799a932462L);
    }

    @Test
    void numbersMadeAheadAreThoseOfTheirCounts() {
        RandomSource dice = new RandomSource(Seed.of(3));
        for (int count = 0; count < 200; count++) {
            long single = new RandomSource(Seed.of(3), count).nextLong();
            assertThat(dice.count()).isEqualTo(count);
            assertThat(dice.copy().nextLong()).isEqualTo(single);
            assertThat(dice.nextLong()).isEqualTo(single);
        }
    }

    @Test
    void everyOrderOfAShuffleIsAboutEquallyLikely() {
        RandomSource dice = new RandomSource(Seed.of(7));
        Map<String, Long> counts = Stream.generate(() -> Arrays.toString(dice.shuffled(new int[] {1, 2, 3})))
                .limit(60_000)
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
        assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 10_000) < 400);
    }
}
