/** The search of 44d0f0d, frozen as the opponent in {@code BotBenchmark}. Leave it as it is. */
package liege.lab.released;
