/** A model as ONNX. */
@org.jspecify.annotations.NullMarked
package org.halfplane.export.onnx;
