package org.halfplane.ui.view.settings;

import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.halfplane.data.Words;
import org.halfplane.model.Descent;
import org.halfplane.model.Recipe.Method;
import org.halfplane.train.Fit;
import org.halfplane.ui.state.Display.Part;
import org.halfplane.ui.state.Training;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Dial;
import org.halfplane.ui.view.parts.Fold;
import org.halfplane.ui.view.parts.NumberField;
import org.halfplane.ui.view.parts.NumberField.Range;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.workflow.Workspace;

/** The method, with backpropagation's settings when it is chosen, and the seed and speed. */
public final class TrainingSection extends VBox {
    private static final List<Double> SPEEDS = List.of(Double.POSITIVE_INFINITY, 200.0, 60.0, 20.0, 5.0, 1.0);

    private interface Setter {
        Descent apply(Descent descent, double value);
    }

    private final Workbench bench;

    public TrainingSection(Workbench bench) {
        this.bench = bench;
        Training training = bench.training();
        ComboBox<Method> method = Parts.choice(
                "method",
                "Training method",
                List.of(Method.values()),
                which -> which == Method.AUTO ? "Automatic" : "Backpropagation",
                chosen -> bench.changeRecipe("Training method", r -> r.method = chosen));
        Label trouble = Parts.problem("trouble");
        Dial rate =
                new Dial("rate", "Learning rate", 0.001, 30, true, new Range(1e-9, 1e9, false), (value, settled) -> {
                    bench.drag(
                            "Learning rate",
                            now -> now.withRecipe(now.recipe()
                                    .with(r -> r.descent = new Descent(
                                            value,
                                            r.descent.momentum(),
                                            r.descent.batch(),
                                            r.descent.decay(),
                                            r.descent.epochs()))));
                    if (settled) {
                        bench.settle();
                    }
                });
        VBox descent = Parts.styled(
                new VBox(
                        rate,
                        field(
                                "momentum",
                                "Momentum",
                                new Range(0, 0.999, false),
                                Descent::momentum,
                                (d, v) -> new Descent(d.rate(), v, d.batch(), d.decay(), d.epochs())),
                        field(
                                "batch",
                                "Batch size",
                                new Range(1, 10_000_000, true),
                                Descent::batch,
                                (d, v) -> new Descent(d.rate(), d.momentum(), (int) v, d.decay(), d.epochs())),
                        field(
                                "decay",
                                "Weight decay",
                                new Range(0, 1e6, false),
                                Descent::decay,
                                (d, v) -> new Descent(d.rate(), d.momentum(), d.batch(), v, d.epochs())),
                        field(
                                "epochs",
                                "Epochs",
                                new Range(1, 10_000_000, true),
                                Descent::epochs,
                                (d, v) -> new Descent(d.rate(), d.momentum(), d.batch(), d.decay(), (int) v))),
                "section");
        ComboBox<Double> speed = Parts.choice(
                "speed",
                "Speed",
                SPEEDS,
                this::speedTitle,
                chosen -> training.speedProperty(bench.workspace().recipe().method())
                        .set(chosen));
        NumberField seed = new NumberField(
                "seed", "Seed", Range.SEED, value -> bench.changeRecipe("Seed", r -> r.seed = (long) value));
        Label chosenDecay = Parts.note("");
        Fold more = new Fold(
                "more-training",
                "More settings",
                Parts.labelled("Speed", speed),
                Parts.labelled("Seed", seed),
                chosenDecay);

        Runnable showSpeed = () -> Parts.select(
                speed,
                training.speedProperty(bench.workspace().recipe().method()).get());
        for (Method which : Method.values()) {
            training.speedProperty(which).subscribe(value -> showSpeed.run());
        }
        bench.watch(now -> now.recipe().method(), chosen -> {
            Parts.select(method, chosen);
            Parts.show(descent, chosen == Method.BACKPROP);
            more.openProperty().set(more.openProperty().get() || chosen == Method.BACKPROP);
            showSpeed.run();
        });
        bench.watch(Workspace::recipe, recipe -> {
            rate.show(recipe.descent().rate());
            seed.show(recipe.seed(), Long.toString(recipe.seed()));
        });
        Runnable showFit = () -> {
            var network = bench.workspace().model().network();
            Fit fit = training.lastFitProperty().get();
            boolean current = fit != null
                    && fit.model().network().equals(network)
                    && !bench.workspace().isStale();
            trouble.setText(current && fit != null && fit.trouble() != null ? fit.trouble() : "");
            boolean automatic = bench.workspace().model().recipe().method() == Method.AUTO;
            chosenDecay.setText(
                    current && fit != null && automatic
                            ? "It chose a weight decay of " + Words.number(fit.decay(), 2) + "."
                            : "");
        };
        bench.watch(now -> List.of(now.model().network(), now.isStale()), changed -> showFit.run());
        // A fit that diverges at once ends on the network that is already shown.
        training.lastFitProperty().subscribe(fit -> showFit.run());

        getChildren().add(Parts.section("Training", method, trouble, descent, more));
        Parts.when(Parts.kept(bench.display(), Part.TRAINING), this);
    }

    private Node field(String id, String title, Range range, ToDoubleFunction<Descent> get, Setter set) {
        NumberField field = new NumberField(
                id, title, range, value -> bench.changeRecipe(title, r -> r.descent = set.apply(r.descent, value)));
        bench.watch(now -> get.applyAsDouble(now.recipe().descent()), field::show);
        return Parts.labelled(title, field);
    }

    private String speedTitle(double perSecond) {
        return Double.isInfinite(perSecond) ? "Full speed" : Words.number(perSecond, 3) + " a second";
    }
}
