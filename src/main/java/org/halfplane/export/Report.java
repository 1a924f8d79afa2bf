package org.halfplane.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.halfplane.data.Words;
import org.halfplane.evaluate.Score;
import org.halfplane.io.Json;
import org.halfplane.io.Pictures;
import org.halfplane.io.SafeFile;
import org.halfplane.io.Source;
import org.halfplane.model.Category;
import org.halfplane.model.Descent;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.Quantity;
import org.halfplane.model.Recipe;
import org.halfplane.net.Loss;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Picture;
import org.halfplane.train.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One HTML file, with no scripts and nothing to fetch, that says what was fitted to what and how well.
 *
 * @param scoredOn such as "250 held-out rows"
 * @param linear the linear model's scores in the same order; empty if there was nothing to fit it to
 */
public record Report(
        Source source,
        Problem problem,
        Model model,
        String scoredOn,
        List<Score> scores,
        List<Score> linear,
        List<Plate> plates,
        String equations) {
    private static final double SCALE = 2;

    /** A figure with its caption, and its size in layout units. */
    public record Plate(String caption, Figure<?> figure, int width, int height) {}

    public void write(Path target, List<Path> inputs) {
        SafeFile.write(target, inputs, out -> out.write(html().getBytes(StandardCharsets.UTF_8)));
    }

    private String html() throws IOException {
        Map<String, @Nullable Object> page = Json.object(
                "table", problem.table().name(), "equations", equations.lines().toList());
        page.put("targets", Words.list(model.target().columns(), 6));
        page.put("summary", model.formula().summary());
        page.put("scoredOn", scores.isEmpty() ? "" : scoredOn);
        page.put("hasLinear", !linear.isEmpty());
        page.put(
                "scores",
                IntStream.range(0, scores.size()).mapToObj(this::score).toList());
        List<Object> figures = new ArrayList<>();
        for (Plate plate : plates) {
            figures.add(figure(plate));
        }
        page.put("figures", figures);
        page.put(
                "rows",
                Words.count(problem.table().rows(), "row") + " and "
                        + Words.count(problem.table().columns().size(), "column")
                        + ": " + Words.count(problem.split().training().length) + " rows for training and "
                        + Words.count(problem.split().heldOut().length) + " held out.");
        List<String> notes = new ArrayList<>(problem.table().notes());
        notes.addAll(problem.notes());
        page.put("notes", notes);
        page.put("inputs", model.encoding().inputs().stream().map(Report::input).toList());
        page.put("settings", settings());
        Reproduction again = new Reproduction(source, problem, model);
        page.put("caveats", again.caveats());
        page.put("command", again.command());
        return Templates.fill("report", page, true);
    }

    private Object score(int s) {
        return Json.object(
                "title",
                scores.get(s).title(),
                "own",
                scores.get(s).text(),
                "linear",
                linear.isEmpty() ? "" : linear.get(s).text());
    }

    private static Object figure(Plate plate) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Pictures.png(
                Picture.of(plate.figure(), plate.width(), plate.height(), SCALE, Palette.LIGHT)
                        .image(),
                png);
        return Json.object(
                "caption",
                plate.caption(),
                "width",
                plate.width(),
                "png",
                Base64.getEncoder().encodeToString(png.toByteArray()));
    }

    private static Object input(Input input) {
        List<String> taken = new ArrayList<>();
        String range = "";
        if (input instanceof Quantity quantity) {
            range = quantity.describe(quantity.min()) + " to " + quantity.describe(quantity.max());
            taken.add(quantity.scale().log() ? "logged number" : "number");
            quantity.rule().sentinels().forEach(code -> taken.add(Words.number(code, 12) + " is missing"));
        } else if (input instanceof Category category) {
            range = Words.list(category.labels(), 12);
            taken.add("category");
        }
        return Json.object(
                "name",
                input.title(),
                "kind",
                String.join("; ", taken),
                "range",
                range,
                "fill",
                input.describe(input.typical()));
    }

    private List<Object> settings() {
        Recipe recipe = model.recipe();
        Map<String, @Nullable Object> all =
                Json.object("Predicts", Words.list(model.target().columns(), 40));
        all.put(
                "Hidden nodes",
                model.network().hidden()
                        + (model.network().hidden() == 0
                                ? ": the linear model"
                                : ", " + Json.word(model.network().activation())));
        if (model.network().hidden() > 0 && model.network().activation().hasSteepness()) {
            all.put(
                    "Steepness β",
                    Words.number(model.network().beta(), 6) + (recipe.holdsSteepness() ? ", held while training" : ""));
        }
        all.put("Scaling", recipe.scaling().title());
        all.put("Logged", Words.list(recipe.logged(), 40));
        all.put("Training", recipe.method() == Recipe.Method.AUTO ? "Automatic" : backpropagation(recipe));
        all.put("Weight column", recipe.weight());
        all.put("Group column", recipe.group());
        all.put("Only rows where", recipe.filter());
        all.put(
                "Left out",
                recipe.excluded().isEmpty() ? "" : Words.count(recipe.excluded().size(), "row"));
        all.put("Seed", String.valueOf(recipe.seed()));
        if (model.target().loss() == Loss.LOGISTIC) {
            all.put("Cut", model.target().names().get(0) + " above " + Words.number(model.cut(), 6));
        }
        return all.entrySet().stream()
                .filter(setting -> setting.getValue() != null && !"".equals(setting.getValue()))
                .<Object>map(setting -> Json.object("name", setting.getKey(), "value", setting.getValue()))
                .toList();
    }

    private static String backpropagation(Recipe recipe) {
        Descent descent = recipe.descent();
        return "Backpropagation: rate " + Words.exact(descent.rate()) + ", momentum " + Words.exact(descent.momentum())
                + ", batch " + descent.batch() + ", decay " + Words.exact(descent.decay()) + ", "
                + Words.count(descent.epochs(), "epoch");
    }
}
