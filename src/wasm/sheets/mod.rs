//! Class files across the boundary.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::sheets::{
    self, Class, ClassPreview, ClassSource, ExportKind, ExportLanguage, ExportOutlook, FileFormat, Import,
    ImportOptions, Table,
};
use crate::tasks::with_predictions;
use crate::wasm::boundary::{from_js, thrown, to_js};
use crate::wasm::text_table::{Predictions, TextTable};

/// Lets the page refuse a huge file without reading it.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<(), JsValue> {
    sheets::check_file_size(bytes as usize).map_err(thrown)
}

#[wasm_bindgen]
pub struct ClassFile(ClassSource);

#[wasm_bindgen]
impl ClassFile {
    pub fn open(bytes: &[u8]) -> Result<ClassFile, JsValue> {
        ClassSource::file(bytes).map(Self).map_err(thrown)
    }

    pub fn paste(text: &str) -> Result<ClassFile, JsValue> {
        ClassSource::pasted(text).map(Self).map_err(thrown)
    }

    pub fn preview(&self, options: Ts<ImportOptions>, questions: Option<Vec<u8>>) -> Result<Ts<ClassPreview>, JsValue> {
        let options = from_js(options)?;
        to_js(&Import::new(&self.0, questions.as_deref(), &options).map_err(thrown)?.preview())
    }

    pub fn read(&self, options: Ts<ImportOptions>, questions: Option<Vec<u8>>) -> Result<Ts<Class>, JsValue> {
        let options = from_js(options)?;
        to_js(&Import::new(&self.0, questions.as_deref(), &options).and_then(|import| import.class()).map_err(thrown)?)
    }
}

#[wasm_bindgen(js_name = exportOutlook)]
pub fn export_outlook(marked: Ts<Class>) -> Result<Ts<ExportOutlook>, JsValue> {
    to_js(&ExportOutlook::of(&from_js(marked)?))
}

#[wasm_bindgen(js_name = exportCsv)]
pub fn export_csv(
    marked: Ts<Class>,
    kind: Ts<ExportKind>,
    title: &str,
    language: Ts<ExportLanguage>,
) -> Result<Vec<u8>, JsValue> {
    let sheet = sheets::export(&from_js(marked)?, from_js(kind)?, title, from_js(language)?);
    sheet.and_then(|sheet| sheets::write(&sheet, FileFormat::Csv)).map_err(thrown)
}

#[wasm_bindgen(js_name = exportWorkbook)]
pub fn export_workbook(marked: Ts<Class>, language: Ts<ExportLanguage>) -> Result<Vec<u8>, JsValue> {
    sheets::write_workbook(&sheets::workbook_sheets(&from_js(marked)?, from_js(language)?).each_ref()).map_err(thrown)
}

#[wasm_bindgen(js_name = readTextTable)]
pub fn read_text_table(bytes: &[u8]) -> Result<Ts<TextTable>, JsValue> {
    let Table { header, rows, row_numbers } = sheets::read_table(bytes).map_err(thrown)?;
    to_js(&TextTable { header, rows, row_numbers })
}

/// The table with its predictions, as XLSX or else CSV.
#[wasm_bindgen(js_name = writePredictions)]
pub fn write_predictions(
    table: Ts<TextTable>,
    predictions: Ts<Predictions>,
    as_workbook: bool,
) -> Result<Vec<u8>, JsValue> {
    let sheet = with_predictions(&from_js(table)?.into(), &from_js(predictions)?.0);
    sheets::write(&sheet, if as_workbook { FileFormat::Xlsx } else { FileFormat::Csv }).map_err(thrown)
}
