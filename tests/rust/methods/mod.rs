mod metrics;
mod mutual_attention;
