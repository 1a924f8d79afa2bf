package org.halfplane.model.recipe;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.data.Limits;
import org.halfplane.model.recipe.SettingType.Choice;
import org.halfplane.model.recipe.SettingType.Count;
import org.halfplane.model.recipe.SettingType.Decimal;
import org.halfplane.model.recipe.SettingType.Flag;
import org.halfplane.net.Activation;
import org.halfplane.text.Formats;

/** What learns: the network and how it is trained. A change to it leaves the split and the encoding as they are. */
public record NetworkRecipe(SettingValues values) {
    /** In the order of their declarations. */
    static final List<Setting<?>> SETTINGS = new ArrayList<>();

    public static final Setting<Integer> HIDDEN = declare(
                    "hidden", "Hidden nodes", new Count("N"), 3, "Hidden nodes; 0 is the linear model.")
            .mustBe(
                    "from 0 to the limit of " + Formats.count(Limits.HIDDEN_NODES),
                    nodes -> nodes >= 0 && nodes <= Limits.HIDDEN_NODES);
    public static final Setting<Double> BETA = declare("beta", "Steepness β", new Decimal("B"), 1.0, "Steepness β.")
            .mustBe("from 0.000001 to 1,000,000", beta -> beta >= 1e-6 && beta <= 1e6)
            .onlyIf(NetworkRecipe::usesBeta);
    public static final Setting<Boolean> HOLD_STEEPNESS = declare(
                    "hold_steepness",
                    "Hold steepness",
                    new Flag(),
                    false,
                    "Keep every |w| at 1, so that β alone sets how sharp an edge is.")
            .onlyIf(NetworkRecipe::usesBeta);
    public static final Setting<Activation> ACTIVATION = declare(
                    "activation",
                    "Activation",
                    new Choice<>(List.of(Activation.values()), Activation::title),
                    Activation.SIGMOID,
                    "The hidden nodes' function.")
            .onlyIf(recipe -> recipe.network().hidden() > 0);
    public static final Setting<TrainingMethod> METHOD = declare(
            "method",
            "Training method",
            new Choice<>(List.of(TrainingMethod.values()), TrainingMethod::title),
            TrainingMethod.AUTO,
            "The training method.");
    public static final Setting<Integer> START = declare(
                    "start",
                    "Start",
                    new Count("N"),
                    1,
                    "Which of the seed's starting networks to train. The held-out rows stay the same.")
            .mustBe("at least 1", start -> start >= 1);
    public static final Setting<Double> RATE = declare(
                    "rate", "Learning rate", new Decimal("R"), 0.1, "Backpropagation's learning rate.")
            .mustBe("above 0", rate -> rate > 0 && Double.isFinite(rate))
            .onlyIf(NetworkRecipe::usesBackprop);
    public static final Setting<Double> MOMENTUM = declare(
                    "momentum", "Momentum", new Decimal("M"), 0.9, "Its momentum.")
            .mustBe("at least 0 and below 1", momentum -> momentum >= 0 && momentum < 1)
            .onlyIf(NetworkRecipe::usesBackprop);

    /** Large by default, since in a small batch a single row throws a steep node's line off its edge. */
    public static final Setting<Integer> BATCH = declare(
                    "batch", "Batch size", new Count("N"), 1_000, "Its batch size.")
            .mustBe("at least 1", rows -> rows >= 1)
            .onlyIf(NetworkRecipe::usesBackprop);

    /** λ in mean loss + λ/2·|w|². */
    public static final Setting<Double> DECAY = declare(
                    "decay", "Weight decay", new Decimal("D"), 0.0, "Its weight decay.")
            .mustBe("0 or more", decay -> decay >= 0 && Double.isFinite(decay))
            .onlyIf(NetworkRecipe::usesBackprop);

    public static final Setting<Integer> EPOCHS = declare("epochs", "Epochs", new Count("N"), 3_000, "Its epochs.")
            .mustBe("at least 1", epochs -> epochs >= 1)
            .onlyIf(NetworkRecipe::usesBackprop);

    /** The command-line option is the key with dashes. */
    private static <T> Setting<T> declare(String key, String title, SettingType<T> type, T defaultValue, String help) {
        Setting<T> setting = new Setting<>(key, "--" + key.replace('_', '-'), title, type, defaultValue, help);
        SETTINGS.add(setting);
        return setting;
    }

    private static boolean usesBeta(Recipe recipe) {
        return recipe.network().hidden() > 0 && recipe.network().activation().hasSteepness();
    }

    private static boolean usesBackprop(Recipe recipe) {
        return recipe.network().method() == TrainingMethod.BACKPROP;
    }

    public int hidden() {
        return values.get(HIDDEN);
    }

    public double beta() {
        return values.get(BETA);
    }

    public Activation activation() {
        return values.get(ACTIVATION);
    }

    public TrainingMethod method() {
        return values.get(METHOD);
    }

    /** Whether training keeps every |w| at 1. */
    public boolean holdsSteepness() {
        return values.get(HOLD_STEEPNESS) && activation().hasSteepness();
    }
}
