package org.halfplane.export.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.halfplane.evaluate.Score;
import org.halfplane.export.Templates;
import org.halfplane.io.json.Json;
import org.halfplane.io.table.TableSource;
import org.halfplane.io.write.FigureFile;
import org.halfplane.io.write.OutputFile;
import org.halfplane.model.Input;
import org.halfplane.model.Model;
import org.halfplane.model.recipe.DataRecipe;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.Recipe;
import org.halfplane.model.recipe.Setting;
import org.halfplane.net.Loss;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.problem.Problem;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * One HTML file, with no scripts and nothing to fetch, that says what was fitted to what and how well.
 *
 * @param scoredOn such as "250 held-out rows"
 * @param linear the linear model's scores in the same order; empty if there was nothing to fit it to
 */
public record HtmlReport(
        TableSource source,
        Problem problem,
        Model model,
        String scoredOn,
        List<Score> scores,
        List<Score> linear,
        List<CaptionedFigure> figures,
        String equations) {
    private static final double SCALE = 2;

    /** A figure with its caption, and its size in layout units. */
    public record CaptionedFigure(String caption, Figure<?> figure, int width, int height) {}

    public void write(OutputFile file) {
        file.write(out -> out.write(html().getBytes(StandardCharsets.UTF_8)));
    }

    private String html() throws IOException {
        Map<String, @Nullable Object> page = Json.object(
                "table", problem.table().name(), "equations", equations.lines().toList());
        page.put("targets", Formats.list(model.target().columns(), 6));
        page.put("summary", model.formula().summary());
        page.put("scoredOn", scores.isEmpty() ? "" : scoredOn);
        page.put("hasLinear", !linear.isEmpty());
        page.put(
                "scores",
                IntStream.range(0, scores.size()).mapToObj(this::score).toList());
        List<Object> images = new ArrayList<>();
        for (CaptionedFigure plate : figures) {
            images.add(figure(plate));
        }
        page.put("figures", images);
        page.put(
                "rows",
                Formats.count(problem.table().rows(), "row") + " and "
                        + Formats.count(problem.table().columns().size(), "column")
                        + ": " + Formats.count(problem.split().training().length) + " rows for training and "
                        + Formats.count(problem.split().heldOut().length) + " held out.");
        List<String> notes = new ArrayList<>(problem.table().notes());
        notes.addAll(problem.notes());
        page.put("notes", notes);
        page.put(
                "inputs",
                model.encoding().inputs().stream().map(HtmlReport::input).toList());
        page.put("settings", settings());
        ReproducingCommand again = new ReproducingCommand(source, problem, model);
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

    private static Object figure(CaptionedFigure plate) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        FigureFile.png(
                PixelImage.of(plate.figure(), plate.width(), plate.height(), SCALE, Palette.LIGHT)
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
        List<String> taken = new ArrayList<>(
                List.of(input.isCategory() ? "category" : input.scale().log() ? "logged number" : "number"));
        input.rule().sentinels().forEach(code -> taken.add(Formats.number(code, 12) + " is missing"));
        String range = input.isCategory()
                ? Formats.list(input.labels(), 12)
                : input.describe(input.min()) + " to " + input.describe(input.max());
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
        Recipe recipe = model.recipe().with(NetworkRecipe.BETA, model.network().beta());
        Map<String, String> all = new LinkedHashMap<>();
        for (Setting<?> setting : Recipe.SETTINGS) {
            // The inputs have a table of their own.
            if (setting.appliesTo(recipe) && setting != DataRecipe.INPUTS) {
                all.put(setting.title(), describe(recipe, setting));
            }
        }
        if (model.target().loss() == Loss.LOGISTIC) {
            all.put("Cut", model.target().names().get(0) + " above " + Formats.number(model.cut(), 6));
        }
        all.values().removeIf(String::isEmpty);
        return all.keySet().stream()
                .<Object>map(name -> Json.object("name", name, "value", all.get(name)))
                .toList();
    }

    private static <T> String describe(Recipe recipe, Setting<T> setting) {
        return setting.type().describe(recipe.get(setting));
    }
}
