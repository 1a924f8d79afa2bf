package org.halfplane.io.write;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.image.RenderedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.batik.svggen.ImageHandlerBase64Encoder;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.halfplane.plot.Box;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Surface;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A figure as SVG, in which lines stay lines and text stays text. */
public final class SvgWriter {
    private static final String FONTS = "Inter, Helvetica, Arial, sans-serif";

    private SvgWriter() {}

    /** @param scale the pixels in a layout unit of any shading, which is embedded as a picture */
    public static String of(Figure<?> figure, int width, int height, double scale, Palette palette) {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(XmlWriter.document());
        context.setComment(null);
        context.setImageHandler(new EmbeddedPng());
        SVGGraphics2D graphics = new SVGGraphics2D(context, false) {
            @Override
            public void setFont(Font font) {
                // Batik goes by the style, which is plain for a bold face that was loaded from its own file.
                super.setFont(font.getPSName().endsWith("Bold") ? font.deriveFont(Font.BOLD) : font);
            }
        };
        graphics.setSVGCanvasSize(new Dimension(width, height));
        Surface surface = new Surface(graphics, new Box(0, 0, width, height), scale, palette, null);
        surface.fill(palette.background(), surface.area());
        figure.draw(surface);
        Element root = graphics.getRoot();
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        nameFonts(root);
        return XmlWriter.text(root, false);
    }

    /** Java's names for fonts mean nothing to a viewer, which may not have Inter either. */
    private static void nameFonts(Element root) {
        root.setAttribute("font-family", FONTS);
        NodeList all = root.getElementsByTagName("*");
        for (int i = 0, count = all.getLength(); i < count; i++) {
            ((Element) all.item(i)).removeAttribute("font-family");
        }
    }

    /** Batik's own encoder would bring its whole renderer with it. */
    private static final class EmbeddedPng extends ImageHandlerBase64Encoder {
        @Override
        public void encodeImage(RenderedImage image, OutputStream out) {
            try {
                FigureFile.png(image, out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
