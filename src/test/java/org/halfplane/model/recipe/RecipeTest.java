package org.halfplane.model.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.halfplane.io.BundledText;
import org.halfplane.net.Activation;
import org.junit.jupiter.api.Test;

class RecipeTest {
    @Test
    void everyDeclaredSettingIsListedOnceWithAKeyAndAnOptionOfItsOwn() {
        long declared = Stream.of(DataRecipe.class, NetworkRecipe.class)
                .flatMap(part -> Arrays.stream(part.getFields()))
                .filter(field -> field.getType() == Setting.class)
                .count();
        assertThat(Recipe.SETTINGS).hasSize((int) declared);
        assertThat(Recipe.SETTINGS).extracting(Setting::key).doesNotHaveDuplicates();
        assertThat(Recipe.SETTINGS).extracting(Setting::option).doesNotHaveDuplicates();
    }

    @Test
    void everySettingIsInTheManual() {
        String commands = BundledText.text("docs/command-line.md");
        String formats = BundledText.text("docs/formats.md");
        for (Setting<?> setting : Recipe.SETTINGS) {
            assertThat(commands).contains("`" + setting.option());
            assertThat(formats).contains("`" + setting.key() + "`");
        }
    }

    @Test
    void wordsReadBackAsTheValuesThatTheyWereWrittenFrom() {
        Recipe recipe = Recipe.DEFAULT
                .with(DataRecipe.TARGETS, List.of("Zn, total", "Pb"))
                .with(DataRecipe.FILTER, "a > 1 and b < 2")
                .with(DataRecipe.EXCLUDED, List.of(0, 7))
                .with(DataRecipe.SEED, Long.MAX_VALUE - 1)
                .with(NetworkRecipe.BETA, 1.125)
                .with(NetworkRecipe.RATE, 1e-9)
                .with(NetworkRecipe.HOLD_STEEPNESS, true)
                .with(NetworkRecipe.ACTIVATION, Activation.SIGN);
        Recipe read = Recipe.DEFAULT;
        for (Setting<?> setting : Recipe.SETTINGS) {
            read = read.withWords(setting, recipe.words(setting));
        }
        assertThat(read).isEqualTo(recipe);
        assertThat(recipe.words(DataRecipe.EXCLUDED)).containsExactly("1,8");
    }

    @Test
    void aValueOutOfRangeIsRefusedByName() {
        assertThatThrownBy(() -> Recipe.DEFAULT.with(NetworkRecipe.MOMENTUM, 1.0))
                .hasMessage("Momentum must be at least 0 and below 1, not 1.");
        assertThatThrownBy(() -> Recipe.DEFAULT.withWords(NetworkRecipe.HIDDEN, List.of("2.5")))
                .hasMessageContaining("not a whole number");
    }
}
