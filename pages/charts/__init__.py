"""Data in, Plotly figure out. Nothing here knows Streamlit."""
