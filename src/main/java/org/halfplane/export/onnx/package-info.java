/** A model as ONNX. */
@NullMarked
package org.halfplane.export.onnx;

import org.jspecify.annotations.NullMarked;
