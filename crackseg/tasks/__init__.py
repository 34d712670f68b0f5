"""What users ask for, made of the packages below. Commands are thin callers of these."""
